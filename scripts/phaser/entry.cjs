// What `import Phaser from 'phaser'` gives the game: only the modules that it uses.
// The types still describe all of Phaser. To use more of it, add the module here.
const { guardFactories, guardNamespace } = require('./missing.cjs');

// Each of these registers a part of every scene: `this.events`, `this.cameras`, `this.tweens` and so on.
require('phaser/src/events/EventEmitter');
require('phaser/src/cameras/2d/CameraManager');
require('phaser/src/gameobjects/DisplayList');
require('phaser/src/gameobjects/UpdateList');
require('phaser/src/scene/ScenePlugin');
require('phaser/src/time/Clock');
require('phaser/src/tweens/TweenManager');

// Each of these registers one method of `this.add` or `this.make`.
require('phaser/src/gameobjects/image/ImageFactory');
require('phaser/src/gameobjects/sprite/SpriteFactory');
require('phaser/src/gameobjects/container/ContainerFactory');
require('phaser/src/tilemaps/TilemapCreator');

guardFactories();

module.exports = guardNamespace('Phaser', {
  CANVAS: require('phaser/src/const').CANVAS,
  Game: require('phaser/src/core/Game'),
  Scene: require('phaser/src/scene/Scene'),
  Animations: { Events: require('phaser/src/animations/events') },
  Cameras: { Scene2D: { Events: require('phaser/src/cameras/2d/events') } },
  Core: { Events: require('phaser/src/core/events') },
  Scenes: { Events: require('phaser/src/scene/events') },
  GameObjects: {
    Events: require('phaser/src/gameobjects/events'),
    Container: require('phaser/src/gameobjects/container/Container'),
    Image: require('phaser/src/gameobjects/image/Image'),
    Sprite: require('phaser/src/gameobjects/sprite/Sprite'),
  },
});
