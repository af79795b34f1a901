// A page's worth of code for phaser-build.spec.ts: an empty scene on the game's own build of Phaser.
import Phaser from 'phaser';
import { Effects } from '../src/scenes/objects/effects.ts';
import { IdleSleep } from '../src/scenes/setup/idle-sleep.ts';

const input = { keyboard: false, mouse: false, touch: false, gamepad: false };

window.probe = new Promise(
  (postBoot) => new Phaser.Game({ type: Phaser.CANVAS, input, banner: false, callbacks: { postBoot } }),
).then((game) => {
  const scene = game.scene.add('Probe', Phaser.Scene, true);
  return { Phaser, scene, effects: new Effects(scene), sleep: new IdleSleep(game, () => false) };
});
