import fc from 'fast-check';
import { MOVES, NAMED_ACTIONS, parseAction } from '../engine/actions.ts';
import { BOULDER, CHARS, GROUND, isGoal, isHero, kindOf, PLATE, traitsOf } from '../engine/pieces.ts';
import { mustRead, readQuest } from '../quest/read.ts';
import { tell, tellRefusal } from '../text/tell.ts';
import { Game } from './game.ts';
import { snapshotOf } from './snapshot.ts';

export const begin = (text, seed = '1') => new Game({ id: 'custom', quest: mustRead(text) }, seed);

/** Plays actions, separated by spaces, on a quest's text and gives the last snapshot. */
export function play(text, actions = '', seed = '1') {
  const game = begin(text, seed);
  let refusal = null;
  for (const action of actions.split(' ').filter(Boolean)) refusal = game.act(parseAction(action));
  return snapshotOf(game, refusal, refusal ? tellRefusal(game.quest, refusal) : tell(game.quest, game.events));
}

const yesNo = fc.constantFrom('yes', 'no');

/** The setting lines of a quest file, with any values but those that are `fixed`. A new setting goes here. */
export const anySettings = (fixed = {}) =>
  fc
    .record({
      moves: fc.constantFrom(4, 8),
      wait: yesNo,
      omens: yesNo,
      cheats: yesNo,
      ring: fc.constantFrom(0, 0, 1, 2),
    })
    .map((settings) =>
      Object.entries({ ...settings, ...fixed })
        .map(([name, value]) => `${name}: ${value}`)
        .join('\n'),
    );

export const isReadable = (text) => readQuest(text).quest !== null;

/** The pieces that a quest may have any number of. */
export const SCATTERED = CHARS.filter(
  (char) => char !== GROUND && !isHero(char) && !isGoal(char) && kindOf(char) !== 'passage',
);
const FILL = [
  ...GROUND.repeat(SCATTERED.length),
  ...SCATTERED,
  ...CHARS.filter((char) => traitsOf(char).clearedByHero || traitsOf(char).swallows),
  BOULDER,
];

const isGate = (char) => traitsOf(char).opensWithPlates;

/** An area's squares with a plate if they have a gate, as the reader demands. It replaces ground, or else the gates. */
export function withPlateForGates(cells) {
  if (!cells.some(isGate) || cells.includes(PLATE)) return cells;
  const free = cells.indexOf(GROUND);
  return free < 0 ? cells.map((char) => (isGate(char) ? PLATE : char)) : cells.with(free, PLATE);
}

/** The text of a quest of two small areas. Its pieces come from the table, so a new piece is tested at once. */
export const anyQuest = fc
  .record({
    settings: anySettings(),
    cells: fc.array(fc.constantFrom(...FILL), { minLength: 60, maxLength: 60 }),
    // Some quests must lack a new piece, or the solver would never take a shortcut.
    absent: fc.subarray(SCATTERED, { maxLength: SCATTERED.length >> 1 }),
    spots: fc.uniqueArray(fc.nat(29), { minLength: 5, maxLength: 5 }),
    // Half the quests have a second passage in each area, and pair the four in any way.
    labels: fc.option(fc.shuffledSubarray([1, 1, 2, 2], { minLength: 4 }), { freq: 2 }),
    hero: fc.constantFrom(...CHARS.filter(isHero)),
    goal: fc.constantFrom(...CHARS.filter(isGoal)),
    goalArea: fc.constantFrom(1, 1, 0),
  })
  .map(({ settings, cells, absent, spots: [a, b, c, d, e], labels, hero, goal, goalArea }) => {
    const present = cells.map((char) => (absent.includes(char) ? GROUND : char));
    const all = Object.assign(present, { [a]: hero, [b]: 'X', [30 + a]: 'X', [30 * goalArea + c]: goal });
    if (labels) Object.assign(all, { [d]: 'X', [30 + e]: 'X' });
    const passages = labels ? [`passages: ${labels.join(' ')}`] : [];
    const rows = [all.slice(0, 30), all.slice(30)].flatMap(withPlateForGates).join('').match(/.{6}/g);
    return [settings, ...passages, '[Upper]', ...rows.slice(0, 5), '[Lower]', ...rows.slice(5)].join('\n');
  })
  .filter(isReadable);

export const anyActions = fc.array(
  fc.oneof(
    { weight: 30, arbitrary: fc.constantFrom(...MOVES) },
    { weight: 1, arbitrary: fc.constantFrom(...NAMED_ACTIONS) },
    { weight: 4, arbitrary: fc.record({ row: fc.integer({ min: -1, max: 7 }), col: fc.integer({ min: -1, max: 7 }) }) },
  ),
  { maxLength: 80, size: 'max' },
);

export const SEEDED = { seed: 2026, numRuns: 200 };
