// What a developer meets who writes a new scene: the parts of Phaser that are in the build, and those that are not.
import { build } from 'vite';
import { trimPhaser } from '../scripts/phaser/trim.ts';
import { expect, test } from './harness.ts';

// In one worker, so that the probe is built once.
test.describe.configure({ mode: 'default' });

let probe: string;
test.beforeAll(async () => {
  const [{ output }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    plugins: [trimPhaser(process.cwd(), ['src/scenes', 'e2e'])],
    build: { write: false, lib: { entry: 'e2e/phaser-probe.ts', formats: ['iife'], name: 'unused' } },
  });
  probe = output[0].code;
});
test.beforeEach(({ page }) => page.addScriptTag({ content: probe }));

test('a part of Phaser that was left out names the file that brings it back', async ({ page }) => {
  const uses = [
    ['Phaser.Math.Between(1, 6)', 'Phaser.Math', 'entry.cjs'],
    ['new Phaser.GameObjects.Text(scene)', 'Phaser.GameObjects.Text', 'entry.cjs'],
    ['Phaser.WEBGL', 'Phaser.WEBGL', 'entry.cjs'],
    ['scene.add.text(0, 0, "Hello")', 'this.add.text', 'entry.cjs'],
    ['scene.add.particles()', 'this.add.particles', 'entry.cjs'],
    ['scene.add.timeline([])', 'this.add.timeline', 'entry.cjs'],
    ['scene.make.graphics()', 'this.make.graphics', 'entry.cjs'],
    ['scene.load.audio("a", "a.ogg")', 'this.load', 'entry.cjs'],
    ['scene.input.on("pointerdown", () => {})', 'this.input', 'entry.cjs'],
    ['scene.physics.add', 'this.physics', 'entry.cjs'],
    ['scene.sound.play("a")', 'this.sound', 'trim.ts'],
    ['scene.textures.addSpriteSheet("a", scene.game.canvas, {})', 'textures/parsers/SpriteSheet.js', 'trim.ts'],
    ['scene.cameras.main.pan(9, 9)', 'cameras/2d/effects/Pan.js', 'trim.ts'],
    ['scene.cameras.main.filters.internal.addBlur()', 'filters/Blur.js', 'trim.ts'],
  ];
  for (const [code, part, file] of uses) {
    const using = page.evaluate(`probe.then(({ Phaser, scene }) => { ${code}; })`);
    await expect(using, code).rejects.toThrow(new RegExp(`${part} is not in this build.*scripts/phaser/${file}`));
  }
});

test('the loop stays awake for a tween, a timer, a camera effect or a sprite animation, and then sleeps', async ({
  page,
}) => {
  const outcomes = await page.evaluate(async () => {
    const { scene, sleep } = await window.probe;
    const frames = [{ key: '__MISSING' }, { key: '__WHITE' }];
    scene.anims.create({ key: 'blink', frames, duration: 80 });
    const sprite = scene.add.sprite(0, 0, '__MISSING');
    scene.add.container(0, 0, [sprite]);
    scene.add.sprite(0, 0, '__MISSING').play({ key: 'blink', repeat: -1 });
    const motions = {
      tween: (done) => scene.tweens.add({ targets: sprite, x: 9, duration: 80, onComplete: done }),
      timer: (done) => scene.time.delayedCall(40, () => scene.time.delayedCall(40, done)),
      camera: (done) => scene.cameras.main.once('camerashakecomplete', done).shake(80),
      animation: (done) => sprite.once('animationcomplete', done).play('blink'),
    };
    const outcomes = {};
    for (const [name, start] of Object.entries(motions)) {
      await sleep.settled();
      let finished = false;
      start(() => {
        finished = true;
      });
      await sleep.settled();
      outcomes[name] = { finished, running: scene.game.loop.running };
    }
    return outcomes;
  });
  const done = { finished: true, running: false };
  expect(outcomes).toEqual({ tween: done, timer: done, camera: done, animation: done });
});

test('a tossed image follows its arc, and is gone at the end', async ({ page }) => {
  const flight = await page.evaluate(async () => {
    const { scene, effects, sleep } = await window.probe;
    effects.toss('ring', { x: 0, y: 100 }, { x: 40, y: 120 }, { height: 30, duration: 100 });
    scene.tweens.getTweens()[0].forward(0).forward(50);
    const [{ x, y }] = scene.children.list;
    await sleep.settled();
    return { halfway: { x, y }, left: scene.children.length };
  });
  expect(flight).toEqual({ halfway: { x: 20, y: 80 }, left: 0 });
});
