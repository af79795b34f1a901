// The scenes' life cycle, with every animation at full length. Time passes only when a test says so.
import { expect, stopClock, test } from './harness.ts';

async function openWithStoppedClock(game) {
  await game.page.clock.install();
  await game.open();
  await stopClock(game.page);
}

/** Runs in the page: what is on screen now, with no waiting. */
const look = () => {
  const api = window.ringAndFountain;
  return { scene: api.scene(), drawn: api.drawn(), grid: api.snapshot()?.grid ?? [] };
};

test('a turn commits at once, and the next one cuts its animation short', async ({ game, page }) => {
  await openWithStoppedClock(game);
  await game.start('H.u.k.d>');
  expect(await game.call('act', 'e')).toMatchObject({ grid: ['.Hu.k.d>'] });
  expect(await game.call('drawn'), 'the hero has only just set off').toEqual(['H.u.k.d>']);
  await game.call('act', 'e');
  expect(await game.call('drawn')).toEqual(['.Hu.k.d>']);
  await game.press('Backspace');
  await page.clock.runFor(500);
  expect(await game.call('drawn'), 'the dropped animation crushes no bush').toEqual(['.Hu.k.d>']);
});

test('GameOver is launched after an ending, or at once by a key; undo stops it', async ({ game, page }) => {
  await openWithStoppedClock(game);
  await game.start('H>');
  await game.call('act', 'e');
  await page.clock.runFor(200);
  expect(await game.call('scene')).toBe('World');
  await page.clock.runFor(1000);
  expect(await game.call('scene')).toBe('GameOver');
  await game.press('Backspace');
  expect(await game.call('scene')).toBe('World');
  await game.call('act', 'e');
  await game.press('Shift');
  await page.clock.runFor(20);
  expect(await game.call('scene')).toBe('GameOver');
});

test('every kind of event animates to its end, and can be undone halfway', async ({ game, page }) => {
  await page.setViewportSize({ width: 640, height: 480 });
  await openWithStoppedClock(game);
  const turns = [
    ['Hu..O.>', 'e'],
    ['Hk....>', 'e'],
    ['Hkd...>', 'e e'],
    ['Ht....>', 'e'],
    ['HX..X.>', 'e'],
    ['[Upper]\nHX#>\n[Lower]\nX....W', 'e'],
    ['[Upper]\nHX#>\n[Lower]\nX.W', 'e'],
    ['[Upper]\nHX#>\n[Lower]\nXt#.', 'e e'],
    ['wait: yes\nH#N..>', 'wait'],
    ['H#>', 'e'],
    ['HD', 'e'],
    ['@.f', 'e'],
    ['cheats: yes\nH..O.>', 'cheat-orc'],
    ['cheats: yes\nH..N.>', 'cheat-nazgul'],
    ['cheats: yes\nH....>', 'cheat-win'],
    ['H>', 'quit'],
    ['>Hov..vWW', 'e'],
    ['H.p....pW\n#g>######', 'e e'],
    ['ring: 1\nwait: yes\n>H.......R', 'ring wait wait wait'],
    ['ring: 1\n>H.R', 'ring'],
    ['H..DG', 'e'],
  ];
  for (const [quest, actions] of turns) {
    await game.start(quest);
    for (const action of actions.split(' ')) await game.call('act', action);
    // Steps of a tenth of a second, where runFor would draw every frame.
    const pass = async (steps) => {
      for (let step = 0; step < steps; step++) await page.clock.fastForward(100);
    };
    await pass(3);
    await game.press('Backspace', 'Shift+Backspace');
    const { status } = await game.snapshot();
    let isSettled = false;
    const settling = game.call('settled').then(() => {
      isSettled = true;
    });
    for (let step = 0; step < 60 && !isSettled; step++) await pass(1);
    expect(isSettled, `${quest} comes to rest`).toBe(true);
    await settling;
    const { scene, drawn, grid } = await page.evaluate(look);
    expect({ scene, drawn }, quest).toEqual({ scene: status === 'playing' ? 'World' : 'GameOver', drawn: grid });
  }
});

test('after turns that change, scroll and leave the view, the canvas is as a new tilemap draws it', async ({
  game,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openWithStoppedClock(game);
  const row = `HX${'.'.repeat(80)}X${'u.'.repeat(20)}>`;
  const pixels = () => page.locator('#canvas canvas').evaluate((canvas) => canvas.toDataURL());
  await game.start(`${row}\n${'T'.repeat(row.length)}`);
  for (const steps of [1, 19]) {
    const before = await pixels();
    // With no wait for them to settle, so that the first frame after a turn is the one compared.
    for (let step = 0; step < steps; step++) await game.call('act', 'e');
    const played = await pixels();
    // Each change of look builds the tilemap anew.
    await game.choose('More', 'Settings', 'ASCII', 'Tiles', 'Close');
    await game.settle();
    expect({ changed: played !== before, same: played === (await pixels()) }).toEqual({ changed: true, same: true });
  }
});

test('an animation ends though a script has fixed the date', async ({ game, page }) => {
  await game.start('H...>');
  await page.clock.setFixedTime('2020-01-01');
  expect(await game.act(['e'])).toMatchObject({ turn: 1 });
});

test('games opened and left within one frame end on the last one', async ({ game, page }) => {
  await game.start('H...>');
  await page.evaluate(async () => {
    const api = window.ringAndFountain;
    const toTitle = () => document.querySelector('#way-back button').click();
    api.act('e');
    toTitle();
    await Promise.all([api.start('fountain'), api.start('@..f')]);
    api.act('quit');
    toTitle();
  });
  await game.settle();
  expect(await page.evaluate(look)).toEqual({ scene: 'Title', drawn: [], grid: [] });
});
