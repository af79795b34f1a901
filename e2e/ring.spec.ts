// Quests with the Ring, by keys, by touch, and by what a screen reader is told.
import { writeFileSync } from 'node:fs';
import { cli, expect, KEYS, PHONE, STILL, test } from './harness.ts';

test.use(STILL);

const LURE = `moves: 4
wait: yes
ring: 1
......#..
##.#..#..
...p..#.>
W..#..##.
..H##.#..
......g..
#.....#..`;

/** Thirteen squares wide, as the widest stages are. */
const WIDE_FIELD = `wait: yes\nring: 2\n.H..........W\n${`${'.'.repeat(13)}\n`.repeat(7)}${'.'.repeat(12)}>`;

const PIECES = { ground: '.', wall: '#', plate: 'p', 'shut gate': 'g', warg: 'W', hobbit: 'H', 'way onward': '>' };

test('a player who only hears the page can lure a warg onto a plate, and win', async ({ game }, info) => {
  const hearBoard = async () => {
    await game.press('Escape');
    await game.button('Board as text').press('Enter');
    const rows = await game.dialog
      .locator('tbody tr')
      .evaluateAll((all) => all.map((row) => [...row.querySelectorAll('td')].map((cell) => cell.textContent)));
    await game.press('Escape');
    return rows;
  };
  await game.start(LURE);
  await game.expectAccessible();
  await game.press('l');
  await expect(game.message).toContainText('Shut gate: 1 south and 4 east. Plate: 2 north and 1 east, empty.');
  await expect(game.button('Put on the Ring')).toHaveAccessibleDescription('The Ring has 1 use left.');

  // The plan is made from the table's words alone.
  const heardMap = (await hearBoard()).map((row) => row.map((name) => PIECES[name]).join(''));
  writeFileSync(info.outputPath('heard.txt'), ['moves: 4', 'wait: yes', 'ring: 1', ...heardMap].join('\n'));
  const { actions } = JSON.parse(cli('solve', info.outputPath('heard.txt'), '--json'));
  const heard = [];
  for (const move of actions) {
    await game.press(KEYS[move] ?? 'f');
    heard.push(await game.message.textContent());
    if (heard.at(-1).includes('last unseen turn')) heard.push((await hearBoard()).flat().join('; '));
  }
  expect(heard.join('\n')).toMatch(
    /and vanish\..* 3 more turns.*Last seen: here.*last unseen turn.*where you were last seen.*seen again.*The gate opens.*Warg: [^.]*on a plate.*The gate shuts.*Congratulations/s,
  );
});

test('the Ring is tried with Shift, and leaves F to a player who has given it away', async ({ game, page }) => {
  await game.start(WIDE_FIELD);
  await page.keyboard.down('Shift');
  await game.press('F');
  await expect(page.locator('#preview')).toHaveText('Ring: you vanish. The warg steps west.');
  await page.keyboard.up('Shift');
  await page.evaluate(() => {
    const settings = { sound: false, motion: 'system', ascii: false, pad: 'right', keys: { hint: 'f' }, version: 1 };
    localStorage.setItem('ring-and-fountain:settings', JSON.stringify(settings));
  });
  await game.reload();
  await game.start(WIDE_FIELD);
  await expect(game.button('Put on the Ring')).toContainText('no key');
  await expect(page.locator('#controls-tip')).toContainText('The Ring has no key');
  await game.choose('Put on the Ring');
  await game.reload();
  expect(await game.settle()).toMatchObject({ turn: 1, ring: { uses: 1, turns: 3 } });
  await game.start('road-01');
  await expect(page.locator('#ring-button')).toBeHidden();
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test('the Ring’s button counts down, and takes no room from the board or the pad', async ({ game, page }) => {
    await game.start(WIDE_FIELD);
    const [first, second] = [await game.call('squareCenter', 2, 2), await game.call('squareCenter', 2, 3)];
    expect(second.x - first.x).toBeGreaterThanOrEqual(28);
    const ring = game.button('Put on the Ring');
    await ring.tap();
    await expect(ring).toHaveAccessibleDescription('You are unseen for 3 more turns. The Ring has 1 use left.');
    await game.act(['s', 's']);
    await expect(ring).toContainText('Last turn', { useInnerText: true });
    await game.expectAccessible();
    for (const [width, height] of [
      [360, 560],
      [844, 320],
    ]) {
      await page.setViewportSize({ width, height });
      for (const button of [ring, game.button('North-west'), game.button('Hint')]) {
        await expect(button).toBeInViewport({ ratio: 1 });
        const box = await button.boundingBox();
        expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
      }
    }
  });
});
