import fc from 'fast-check';
import { expect, test } from 'vitest';
import { movesOf } from '../engine/actions.ts';
import { everyPick } from '../engine/every-pick.ts';
import { StateKeys } from '../engine/state-key.ts';
import { step } from '../engine/turn.ts';
import { tellDeadEnd } from '../text/dead-end.ts';
import { deadEnd } from './dead-end.ts';
import { hugeMap, played, questOf, smallQuest } from './testing.ts';

function told(map, actions = '') {
  const quest = questOf(`moves: 4\n[Map]\n${map.replaceAll(' ', '\n')}`);
  const found = deadEnd(quest, played(quest, '1', actions.split(' ').filter(Boolean)).state);
  return found && tellDeadEnd(quest, found);
}

test.each([
  ['.H.#vG.D', 'e', 'No win is left: Gollum has fallen, and you cannot reach the goal.'],
  ['.....# .Ho..# ..p.g> ..#..#', 'e e', 'No win is left: nothing can hold the plate at row 3, column 3.'],
  ['...## .oHv> ...##', 'w', 'No win is left: nothing can fill the pit at row 2, column 4.'],
])('%s is lost after %s, and not before', (map, actions, words) => {
  expect(told(map, actions)).toBe(words);
  expect(told(map)).toBeNull();
});

test('names a boulder that bars the way, and a hero who cannot move', () => {
  expect(told('Ho.# ##.>', 'e')).toBe(
    'No win is left: the boulder at row 1, column 3 is in the way, and cannot be pushed.',
  );
  expect(told('>.@X#X#', 'e')).toBe('You have no move left.');
});

test.each([
  ['Hop.p.g>', 'too-few-weights'],
  ['H.vv>', 'cut-off'],
  ['Hpg>', undefined],
  ['H.v.>#W', 'unfilled-pit'],
  ['H.vW>', undefined],
  ['H.g>#p.N', undefined],
  ['H.g>#p.R', 'unheld-plate'],
  ['ring: 1\nH.g>#p.R', undefined],
])('at the start of %j it finds %s', (text, kind) => {
  const quest = questOf(text);
  expect(deadEnd(quest, played(quest, '1').state)?.kind).toBe(kind);
});

test('says nothing of an ended game, or of a map too large to go through', () => {
  expect(told('H.v>', 'quit')).toBeNull();
  const pieces = { '1,1': '@', '128,128': '>', '127,128': 'v', '128,127': 'v', '50,50': 'O' };
  expect(told(hugeMap((row, col) => pieces[`${row},${col}`] ?? '.'))).toBeNull();
});

/** The first states that any dice can lead to, each marked if it is seen to have a win. */
function explore(quest) {
  const keys = new StateKeys();
  const { state } = played(quest, '1');
  const nodes = new Map([[keys.of(state), { state, sources: [] }]]);
  const winnable = new Set();
  let turns = 0;
  for (const node of nodes.values()) {
    if (turns > 1200) break;
    for (const move of movesOf(quest)) {
      for (const [{ state: next }] of everyPick((pick) => step(quest, node.state, move, pick))) {
        turns++;
        if (next?.status === 'won') winnable.add(node);
        if (next?.status !== 'playing') continue;
        const key = keys.of(next);
        if (!nodes.has(key)) nodes.set(key, { state: next, sources: [] });
        nodes.get(key).sources.push(node);
      }
    }
  }
  for (const node of winnable) for (const source of node.sources) winnable.add(source);
  return [...nodes.values()].map((node) => ({ state: node.state, hasWin: winnable.has(node) }));
}

test('never fires where there is a win', () => {
  const kinds = new Set();
  let wins = 0;
  const isRight = (text) => {
    const quest = questOf(text);
    for (const { state, hasWin } of explore(quest)) {
      const found = deadEnd(quest, state);
      if (found && hasWin) expect.fail(`${found.kind} in ${JSON.stringify(state)}`);
      kinds.add(found?.kind);
      wins += Number(hasWin);
    }
  };
  const casts = ['H>oo', 'HDGp', 'HDGo', '@>Wo', '@fRpo', '@>Np', '@>Op', '@>XXo', '@>tokd', '@>ppoW'];
  const quests = casts.flatMap((once) => [smallQuest(2, 6, '....#vgu', once), smallQuest(3, 5, '....##vvg', once)]);
  fc.assert(fc.property(fc.noBias(fc.oneof(...quests)), isRight), { seed: 2026, numRuns: 200 });
  expect(wins).toBeGreaterThan(1000);
  expect([...kinds]).toEqual(expect.arrayContaining(['unheld-plate', 'unfilled-pit', 'stuck-boulder', 'fallen']));
});
