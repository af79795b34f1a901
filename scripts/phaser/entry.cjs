// What `import Phaser from 'phaser'` gives the game: only the modules that it uses.
// The types still describe all of Phaser, so a missing module shows at run time, in the playthroughs.
require('phaser/src/events/EventEmitter');
require('phaser/src/cameras/2d/CameraManager');
require('phaser/src/gameobjects/DisplayList');
require('phaser/src/gameobjects/UpdateList');
require('phaser/src/gameobjects/GameObjectCreator');
require('phaser/src/gameobjects/GameObjectFactory');
require('phaser/src/gameobjects/image/ImageFactory');
require('phaser/src/scene/ScenePlugin');
require('phaser/src/tilemaps/TilemapCreator');

module.exports = {
  AUTO: require('phaser/src/const').AUTO,
  CANVAS: require('phaser/src/const').CANVAS,
  Game: require('phaser/src/core/Game'),
  Scene: require('phaser/src/scene/Scene'),
};
