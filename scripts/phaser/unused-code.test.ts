import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { withoutUnusedCode } from './unused-code.ts';

const FILES = {
  sprite: `
    var Spin = require('./spin');
    var Tint = require('./tint');
    require('./register');
    module.exports = {
      play: function () { return this.rewind() + this['seek'](); },
      rewind: function () { return 1; },
      seek: function () { return Object.keys({ unnamed: function () {} }).length; },
      spin: function () { return Spin() + this.wobble(); },
      wobble: function () { return 10; },
      tint: function () { return Tint; },
      noise: require('./noise')
    };`,
  spin: 'module.exports = function () { return 100; };',
  tint: '',
  noise: '',
  register: '',
};

function trimmed(used) {
  const kept = withoutUnusedCode(['sprite'], used, { resolve: basename, read: (file) => FILES[file] });
  const run = (file) => {
    const module = {};
    new Function('module', 'require', kept.get(file))(module, (path) => run(basename(path)));
    return module.exports;
  };
  return { files: [...kept.keys()].sort(), sprite: run('sprite') };
}

test('a method stays if it is used, or a method that stays names it', () => {
  const { files, sprite } = trimmed(['play']);
  expect(Object.keys(sprite)).toEqual(['play', 'rewind', 'seek']);
  expect(sprite.play()).toBe(2);
  expect(files).toEqual(['register', 'sprite']);
});

test('a module stays only with the code that needs it', () => {
  const { files, sprite } = trimmed(['spin', 'noise']);
  expect(Object.keys(sprite)).toEqual(['spin', 'wobble', 'noise']);
  expect(sprite.spin()).toBe(110);
  expect(files).toEqual(['noise', 'register', 'spin', 'sprite']);
});
