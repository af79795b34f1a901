import { expect, test, vi } from 'vitest';
import { marksOf } from './marks.ts';
import { FIELD, playing } from './testing.ts';

test.each([
  ['>H.', 'e', 'East: safe.'],
  ['>H.', 'w', 'West: you win.'],
  ['>H#', 'e', 'East: not possible. Cannot enter the square because it contains a wall.'],
  ['>H..W', 'e', 'East: you are caught. The warg steps west.'],
  [
    'moves: 4\n..W....\n.......\n.......\n.......\n>H...uW',
    'e',
    'East: the nearest warg steps south. The other warg stays, snagged on a bush.',
  ],
  ['wait: yes\n>H.~W', 'wait', 'Wait: the warg stays, snagged behind water.'],
  ['wait: yes\n>H#.N.', 'wait', 'Wait: the Nazgûl moves at random.'],
  ['wait: yes\n>H....W\n#####O#', 'wait', 'Wait: the orc moves at random. The warg steps west or stays.'],
  ['>#.tH.....W', 'w', 'West: you land on a random square. You may be caught. The warg steps west or stays.'],
  ['>Ho.', 'e', 'East: you push the boulder.'],
  ['>Hov', 'e', 'East: you push the boulder into the pit.'],
  ['>gHop', 'e', 'East: you push the boulder. The gate opens.'],
  ['ring: 1\n>H.vW', 'ring', 'Ring: you vanish. The warg steps west, into a pit.'],
  ['ring: 1\n>H.R', 'ring', 'Ring: you are caught. The Black Rider steps west.'],
  ['H.#DG', 'e', 'East: you win. Gollum steps west.'],
  ['>XH..X', 'w', 'West: you come out 3 east.'],
  ['[A]\nXH..W\n[B]\nX.>', 'w', 'West: you leave this area.'],
  [
    'wait: yes\n>H...W.W.W.W',
    'wait',
    'Wait: the nearest warg steps west. The next warg steps west. The next warg steps west. 1 more further off.',
  ],
])('%j, %s: %s', (text, move, sentence) => {
  const { preview } = playing(text);
  preview.show(move);
  expect(preview.text).toBe(sentence);
});

test('a preview plays nothing, and does not make a game assisted', () => {
  const tab = playing('>H..W');
  const before = tab.snapshot();
  tab.preview.show('e');
  expect([tab.preview.move, tab.preview.forecast.caught]).toEqual(['e', 'yes']);
  expect(tab.snapshot()).toEqual({ ...before, assisted: false });
});

test('subscribers hear each change once', () => {
  const { preview } = playing(FIELD);
  const listener = vi.fn();
  const stop = preview.subscribe(listener);
  for (const move of [null, 'e', 'e', 's', null]) preview.show(move);
  stop();
  preview.show('e');
  expect(listener).toHaveBeenCalledTimes(3);
});

test.each([
  ['a turn', (session) => session.act('s'), null],
  ['undo', (session) => session.undo(), null],
  ['a restart', (session) => session.restart(), null],
  ['leaving', (session) => session.open(null), null],
  ['a message', (session) => session.tell({ text: 'Hello.' }), 'e'],
])('after %s', (_, change, move) => {
  const { session, preview } = playing(FIELD);
  session.act('e');
  preview.show('e');
  change(session);
  expect(preview.move).toBe(move);
});

test('a finished game has no preview', () => {
  const { session, preview } = playing('>H.');
  session.act('w');
  preview.show('e');
  expect([preview.move, preview.forecast, preview.text]).toEqual([null, null, '']);
});

test.each([
  ['a neighbour', '>.H.', 4, 'e'],
  ['a wall', '>.H#', 4, null],
  ['the hero', 'wait: yes\n>.H.', 3, 'wait'],
  ['the hero, where nobody waits', 'wait: no\n>.H.', 3, null],
  ['a far square with monsters about', '>.H#W', 1, 'w'],
  ['a far square with none', '>.H.', 1, null],
])('pointing at %s', (_, text, col, move) => {
  const { preview } = playing(text);
  preview.showTap({ row: 1, col });
  expect(preview.move).toBe(move);
});

test('a tried move frames where a boulder goes, and where a monster falls', () => {
  const { session, preview } = playing('>Ho.#vW');
  preview.show('e');
  const framed = marksOf(session.game, undefined, preview.forecast).filter(({ type }) => type === 'cursor');
  expect(framed.map(({ at }) => at.col)).toEqual([6, 4]);
});

test('a move on the Ring’s last turn says so', () => {
  const tab = playing(`ring: 1\n${FIELD}`);
  tab.act('ring e e');
  tab.preview.show('e');
  expect(tab.preview.text).toBe('East: your last unseen turn.');
});

test('where the Ring is fatal and waiting is safe, the hero has stripes only while the Ring is tried', () => {
  const { session, preview } = playing('moves: 4\nwait: yes\nomens: yes\nring: 1\n>H.R');
  const striped = () => marksOf(session.game, undefined, preview.forecast).filter(({ type }) => type === 'fatal');
  expect(striped()).toMatchObject([{ at: { col: 3 } }]);
  preview.show('ring');
  expect(striped()).toMatchObject([{ at: { col: 2 } }]);
});
