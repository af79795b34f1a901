// `npm run test:browsers`: plays, saves, edits and exports in Firefox and in WebKit, then plays offline and from a disk.
// On Debian: apt-get install firefox-esr webkit2gtk-driver xvfb xauth
import { deepStrictEqual, match } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import games from '../../fixtures/games.json' with { type: 'json' };
import { serve } from '../site.ts';
import { driveFirefox, driveWebKit } from './drivers.ts';
import { Tab } from './tab.ts';

const OUT = 'out/browsers';
const GAMES = ['Frodo reaches Mount Doom', 'Frodo is caught by the orc', 'the adventurer finds the fountain'];
const KEYS: Readonly<Record<string, string>> = { n: 'w', s: 's', w: 'a', e: 'd', nw: 'q', ne: 'e', sw: 'z', se: 'c' };

/** The accessible names of the controls in use. Those in a list are pressed in turn, from the Title. */
const CONTROLS = {
  newGame: [/^Play The Fountain/],
  savedGame: [/^Continue The Fountain/],
  editor: [/^More$/, /^Quest editor/],
  export: [/^More$/, /^Settings/, /^Export$/],
  questText: /^Quest text$/,
  download: /^Download$/,
};

async function playClassics(tab: Tab): Promise<void> {
  for (const game of games.filter((each) => GAMES.includes(each.name))) {
    await tab.open(`?quest=${game.quest}&seed=${game.seed}`);
    await tab.shoot(game.quest);
    const end = await tab.play(game.actions.split(' ').map((move) => KEYS[move] ?? ''));
    deepStrictEqual(end, { ...end, ...game.end, scene: 'GameOver' });
    // This comes from the worker.
    await tab.waitForText(/par \d/i);
    await tab.shoot(`${game.quest}-${game.end.status}`);
  }
}

async function saveAndResume(tab: Tab): Promise<void> {
  await tab.open();
  await tab.shoot('title');
  await tab.choose(...CONTROLS.newGame);
  const earlier = await tab.play('dd');
  const { grid, seed } = await tab.play('d');

  await tab.open();
  await tab.choose(...CONTROLS.savedGame);
  const resumed = await tab.play('');
  deepStrictEqual([resumed.turn, resumed.grid, resumed.seed], [3, grid, seed]);
  deepStrictEqual((await tab.play('u')).grid, earlier.grid);
}

async function editQuest(tab: Tab): Promise<void> {
  const openEditor = async (): Promise<void> => {
    await tab.open();
    await tab.choose(...CONTROLS.editor);
    await tab.focus(CONTROLS.questText);
  };
  await openEditor();
  await tab.driver.evaluate('document.activeElement.select()');
  for (const key of 'H.k.u.>') await tab.driver.press(key);
  await tab.waitForText(/par is 6/);
  await tab.shoot('editor');
  await tab.driver.press('F2');
  deepStrictEqual((await tab.play('dddddd')).status, 'won');

  await openEditor();
  deepStrictEqual(await tab.driver.evaluate('document.activeElement.value'), 'H.k.u.>');
  deepStrictEqual((await tab.driver.download(() => tab.choose(CONTROLS.download))).trim(), 'H.k.u.>');
}

/** Exports what the checks before it have stored. */
async function exportProgress(tab: Tab): Promise<void> {
  await tab.open();
  const { format, items } = JSON.parse(await tab.driver.download(() => tab.choose(...CONTROLS.export)));
  deepStrictEqual(format, 'ring-and-fountain');
  match(items['save:fountain'], /"attempts"/);
  match(Object.values(items).join(), /H\.k\.u\.>/);
}

async function playOffline(tab: Tab, stopServer: () => void): Promise<void> {
  await tab.waitFor('navigator.serviceWorker.controller');
  stopServer();
  await tab.open('?quest=road-01');
  await tab.play('h');
  await tab.waitFor('ringAndFountain.snapshot().assisted');
  await tab.play('h');
  await tab.waitForText(/you can win in/);
}

async function playFromDisk({ driver, shots }: Tab): Promise<void> {
  const file = `${shots}-game.html`;
  execFileSync(process.execPath, ['dist/cli/main.js', 'bundle', '-', '--out', file], { input: 'H.k.u.>' });
  const tab = new Tab(driver, pathToFileURL(file).href, shots);
  await tab.open();
  await tab.play('dd');
  await tab.open();
  deepStrictEqual((await tab.play('h')).turn, 2);
  await tab.waitForText(/marked square/);
  await tab.shoot('from-disk');
}

/** Its overview draws thousands of tiles at once, which shows up any way of drawing that a browser is slow at. */
async function playLargeArea(tab: Tab): Promise<void> {
  const quest = [`H${'.'.repeat(126)}>`, ...Array<string>(63).fill('.'.repeat(128))].join('\n');
  await tab.open();
  await tab.driver.evaluate(`ringAndFountain.start(${JSON.stringify(quest)}).then(() => true)`);
  deepStrictEqual((await tab.play('dd')).turn, 2);
  await tab.shoot('large-area');
}

const CHECKS = { playClassics, playLargeArea, saveAndResume, editQuest, exportProgress, playOffline, playFromDisk };

mkdirSync(OUT, { recursive: true });
for (const [browser, drive] of Object.entries({ firefox: driveFirefox, webkit: driveWebKit })) {
  const site = await serve();
  const tab = new Tab(await drive(), site.url, `${OUT}/${browser}`);
  try {
    for (const [name, check] of Object.entries(CHECKS)) {
      await check(tab, site.close);
      console.log(`${browser}: ${name}`);
    }
  } catch (error) {
    await tab.shoot('failure').catch(() => {});
    throw error;
  } finally {
    await tab.driver.close();
    site.close();
  }
}
console.log(`Screenshots are in ${OUT}/.`);
