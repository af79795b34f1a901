import fc from 'fast-check';
import { NAMED_ACTIONS, parseAction } from '../engine/actions.ts';
import { mustRead } from '../quest/read.ts';
import { tell, tellRefusal } from '../text/tell.ts';
import { Game } from './game.ts';
import { snapshotOf } from './snapshot.ts';

export const begin = (text, seed = '1') => new Game({ id: 'custom', quest: mustRead(text) }, seed);

/** Plays actions, parted by spaces, on a quest's text and gives the last snapshot. */
export function play(text, actions = '', seed = '1') {
  const game = begin(text, seed);
  let refusal = null;
  for (const action of actions.split(' ').filter(Boolean)) refusal = game.act(parseAction(action));
  return snapshotOf(game, refusal, refusal ? tellRefusal(game.quest, refusal) : tell(game.quest, game.events));
}

const yesNo = fc.constantFrom('yes', 'no');

/** The text of a small quest with any pieces and switches. */
export const anyQuest = fc
  .record({
    moves: fc.constantFrom(4, 8),
    wait: yesNo,
    omens: yesNo,
    cheats: yesNo,
    cells: fc.array(fc.constantFrom(...'......................#bMT~uuukkdtNOW'), { minLength: 60, maxLength: 60 }),
    spots: fc.uniqueArray(fc.nat(29), { minLength: 3, maxLength: 3 }),
    hero: fc.constantFrom('H', '@'),
    goal: fc.constantFrom('f', 'D', '>'),
  })
  .map(({ moves, wait, omens, cheats, cells, spots: [a, b, c], hero, goal }) => {
    const all = Object.assign([...cells], { [a]: hero, [b]: 'X', [30 + a]: 'X', [30 + c]: goal });
    const rows = all.join('').match(/.{6}/g);
    const settings = `moves: ${moves}\nwait: ${wait}\nomens: ${omens}\ncheats: ${cheats}`;
    return [settings, '[Upper]', ...rows.slice(0, 5), '[Lower]', ...rows.slice(5)].join('\n');
  });

export const anyActions = fc.array(
  fc.oneof(
    { weight: 30, arbitrary: fc.constantFrom(...NAMED_ACTIONS.slice(0, 9)) },
    { weight: 1, arbitrary: fc.constantFrom(...NAMED_ACTIONS) },
    { weight: 4, arbitrary: fc.record({ row: fc.integer({ min: -1, max: 7 }), col: fc.integer({ min: -1, max: 7 }) }) },
  ),
  { maxLength: 80, size: 'max' },
);

export const SEEDED = { seed: 2026, numRuns: 200 };
