// Makes whatever entry.cjs leaves out fail with a clear message, in place of "undefined is not a function".
const { fail, isProbe, placeholder } = require('./placeholder.cjs');

const FIX = 'Add its module to scripts/phaser/entry.cjs.';

/** A namespace such as `Phaser.GameObjects`, in which an unknown member throws. */
function guardNamespace(name, members) {
  const guarded = Object.entries(members).map(([key, member]) => [
    key,
    typeof member === 'object' ? guardNamespace(`${name}.${key}`, member) : member,
  ]);
  return new Proxy(Object.fromEntries(guarded), {
    get: (target, key) => (key in target || isProbe(key) ? target[key] : fail(`${name}.${key}`, FIX)),
  });
}

/** Fills the gaps in a scene, and in its `add` and `make`. */
function guardFactories() {
  const fill = (owner, { prototype }, names) => {
    for (const name of names) prototype[name] ??= placeholder(`${owner}.${name}`, FIX);
  };
  // trim.ts defines FACTORY_METHODS from Phaser's own source.
  fill('this.add', require('phaser/src/gameobjects/GameObjectFactory'), FACTORY_METHODS.add);
  fill('this.make', require('phaser/src/gameobjects/GameObjectCreator'), FACTORY_METHODS.make);
  // A plugin that is in the build sets its own property on each scene, which hides these.
  const Scene = require('phaser/src/scene/Scene');
  fill('this', Scene, ['data', 'input', 'lights', 'load', 'matter', 'physics']);
  Scene.prototype.sound = placeholder('this.sound', 'Turn on FEATURE_SOUND in scripts/phaser/trim.ts.');
}

module.exports = { guardFactories, guardNamespace };
