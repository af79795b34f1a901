import { expect, test } from 'vitest';
import { begin } from '../game/testing.ts';
import { listGates, listOmens } from './board.ts';
import { ruleSettingsOf, tellMonsterCatch, tellMonsterMove, tellMonsterWithRing } from './monster-rules.ts';
import { lookAround, tellWhereabouts } from './surroundings.ts';
import { tellRefusal, tellTurn } from './tell.ts';

function after(map, actions = '') {
  const game = begin(`moves: 4\nwait: yes\n${map}`);
  const refusal = actions
    .split(' ')
    .filter(Boolean)
    .map((action) => game.act(action))
    .at(-1);
  const { quest, state } = game;
  return { quest, state, message: refusal ? tellRefusal(quest, refusal) : tellTurn(game) };
}

const SEEN = 'You wait. The Ring slips off, and you are seen again.';

test.each([
  ['Ho.>', 'e', 'You push the boulder east.'],
  ['Hov>', 'e', 'You push the boulder east. It drops into the pit, and fills it.'],
  ['Hop#g>', 'e', 'You push the boulder east. The gate opens.'],
  ['Hp.gg>', 'e e', 'You step east. The gates shut.'],
  ['Hp.>', 'e', 'You step east.'],
  ['Hk#pW\n>g###', 'e', 'You pick up a key. The gate opens.'],
  ['>gHp.#pW\n########', 'e e', 'You step east. The gate shuts.'],
  [
    'ring: 1\n.Hp.W\n>g###',
    'ring e w',
    'You step west. The gate shuts, then opens again. This is your last unseen turn.',
  ],
  ['[A]\nHpXg\n[B]\nX.>', 'e e', 'You enter B.'],
  ['>H.#vG', 'e', 'You step east. Gollum falls into a pit, and fills it.'],
  [
    'ring: 1\n>H.vW',
    'ring',
    'You put on the Ring, and vanish. A warg falls into a pit, and fills it. You are unseen for 3 more turns.',
  ],
  ['ring: 1\n>H', 'ring wait wait', 'You wait. This is your last unseen turn.'],
  ['ring: 1\n>H', 'ring wait wait wait', SEEN],
  ['ring: 1\n>H.W', 'ring wait wait wait', `${SEEN} You are beside the warg: get clear this turn.`],
  [
    'ring: 2\n>H.W',
    'ring wait wait wait',
    `${SEEN} You are beside the warg: get clear this turn, or put the Ring on again.`,
  ],
  ['ring: 1\n>H.R', 'ring', 'The Black Rider leans from the saddle, and seizes you. The quest is lost.'],
  ['>H..G', 'e', 'Gollum leaps, and his long fingers close on your throat. The quest is lost.'],
  ['H.#DG', 'e', 'Congratulations! Gollum has reached Mount Doom.'],
  ['HD#.G', 'e', 'Congratulations! You have reached Mount Doom.'],
  ['>H', 'ring', 'You cannot put on the Ring in this quest.'],
  ['ring: 2\n>H', 'ring ring', 'You are already wearing the Ring.'],
  ['ring: 1\n>H', 'ring wait wait wait ring', 'The Ring has no uses left.'],
  ['p.Hg>', 'e', 'The gate is shut. It opens while every plate here has weight on it.'],
  ['>Hv', 'e', 'Cannot enter the square because it contains a pit.'],
  [
    '>Ho#',
    'e',
    'Cannot enter the square because it contains a boulder. To push it, step into it with an empty square or a pit beyond.',
  ],
])('%j, %s: %s', (map, actions, message) => expect(after(map, actions).message).toBe(message));

test('looking around tells gates, plates, pits, boulders and the Ring', () => {
  const { quest, state } = after('ring: 2\npoH.g>\n..v###', 'ring w');
  expect(lookAround(quest, state).split('. ').slice(1)).toEqual([
    'North: edge of the map',
    'West: boulder, on a plate',
    'East: ground, where you were last seen',
    'South: ground',
    'Way onward: 4 east',
    'Open gate: 3 east',
    'Plate: 1 west, held by a boulder',
    'Pit: 1 south and 1 east',
    'Boulder: 1 west, on a plate',
    'The Ring has 1 use left',
    'You are unseen for 2 more turns',
    'Last seen: 1 east.',
  ]);
});

test('the hero is told what they stand on, and the text game who holds each plate', () => {
  const { quest, state } = after('Hpg.>', 'e e');
  expect(tellWhereabouts(quest, state)).toBe('Row 1, column 3, in the shut gate.');
  expect(listGates(after('Hpg.>', 'e').state)).toEqual([
    'The gate at row 1, column 3 is open.',
    'The plate at row 1, column 2 is held by you.',
  ]);
});

test('a Nazgûl that hunts the Ring is not said to follow its omen', () => {
  const { quest, state } = after('ring: 1\nomens: yes\n>H.....N', 'ring');
  expect(tellWhereabouts(quest, state)).toBe('Row 1, column 2. Nazgûl: 5 east, hunting you. Last seen: here.');
  expect(listOmens(state)).toEqual(['The Nazgûl at row 1, column 7 is hunting you.']);
});

test.each([
  ['warg', '>H', []],
  ['warg', 'ring: 1\n>Hv', ['Ring', 'pit']],
  ['nazgul', '>Hv', []],
  ['nazgul', 'ring: 1\n>Hv', ['Ring', 'pit']],
  ['rider', 'ring: 1\n>H', ['Ring']],
  ['gollum', '>H', []],
  ['gollum', 'DHv', ['pit', 'Doom']],
])('the card of a %s in %j speaks of %j', (kind, map, topics) => {
  const settings = ruleSettingsOf(after(map).quest);
  const card = [tellMonsterMove, tellMonsterCatch, tellMonsterWithRing].map((tell) => tell(kind, settings)).join(' ');
  expect(['Ring', 'pit', 'Doom'].filter((topic) => card.includes(topic))).toEqual(topics);
});
