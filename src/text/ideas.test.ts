import { expect, test } from 'vitest';
import { hint } from '../solver/hint.ts';
import { questOf } from '../solver/testing.ts';
import { tellIdea } from './ideas.ts';

const mapOf = (rows) => rows.replaceAll(' ', '\n');

test.each([
  ['', '@.>', 'Head for the way onward on the marked square (row 1, column 3).'],
  ['', '@u.uk.d>', 'Fetch the key on the marked square (row 1, column 5).'],
  ['', '@.X#X.>', 'Take the passage on the marked square (row 1, column 3).'],
  ['', '@#> .#. .#. ...', 'Go round by the marked square (row 4, column 1), before you head for the way onward.'],
  [
    '',
    'TT....W..TT T...~~~..>T ..H...~.... ......~.... ....~~~.... T.........T',
    'Lead the warg to the marked square (row 4, column 6), where it is snagged on water.',
  ],
  [
    '',
    'TT...~~...TT T.bb.~~W...T ..bb.~#...>. ...k..d..... .....~#..... ..T.H~~.T... ..T.~~..T.bb T...~~....bb',
    'Open no locked door yet: fetch the key, then lead the warg to the marked square (row 7, column 7), where it is snagged on water.',
  ],
  [
    '',
    'MM.......MM M...MMM...M .H....M.... ....MMM.... ..M......W. ..MM..MM... ~...W..M>.. ~~~.......M',
    'Lead the warg at row 5, column 10 to the marked square (row 3, column 6), where it is snagged on a mountain, with another warg beside it.',
  ],
  [
    '',
    '...~~.~~~~~.. ........~.>.. .H~~~..~~W... ....~~.~...~~ T...u.....~~~',
    'Crush the bush on the marked square (row 5, column 5), which lets the warg through.',
  ],
  [
    'moves: 4',
    '#####>##### #####d##### #.........# #.###.###.# #.W.k...#.# #.#....H#.# #.#######.# #.........#',
    'Take no key yet: go to the marked square (row 3, column 2), drawing the warg after you, before you fetch the key.',
  ],
  [
    'moves: 4',
    '#...#..#### #...dW.#### #...#..#### #.###...### #H..#.....> #.......### #.k.#..####',
    'Open no locked door yet: fetch the key, then lead the warg to the marked square (row 5, column 4), where it is snagged on a wall.',
  ],
  ['', '@o.v>', 'Push the boulder into the pit on the marked square (row 1, column 4).'],
  ['', 'p.o@.g>', 'Push the boulder onto the plate on the marked square (row 1, column 1), to hold it down.'],
  ['', '@..v.W>', 'Lead the warg into the pit on the marked square (row 1, column 4).'],
  ['', '@..#D.G', 'Steer Gollum onto Mount Doom on the marked square (row 1, column 5).'],
  ['', '@p.#DgG', 'Stand on the plate on the marked square (row 1, column 2), so that Gollum can step into a gate.'],
])('the first idea of %s %s', (settings, rows, words) => {
  expect(tellIdea(hint(questOf(`wait: yes\n${settings}\n[Map]\n${mapOf(rows)}`), '1', []).plan.idea)).toBe(words);
});

const at = { row: 2, col: 3 };

test.each([
  [{ kind: 'wait', at, turns: 1, moving: [] }, 'Wait a turn on the marked square (row 2, column 3).'],
  [
    { kind: 'wait', at, turns: 2, moving: ['orc', 'nazgul'] },
    'Wait 2 turns on the marked square (row 2, column 3), and let the monsters move.',
  ],
  [
    { kind: 'block', at, monster: { kind: 'nazgul' } },
    'Stand on the marked square (row 2, column 3) when the omen of the Nazgûl is there, so that it cannot land.',
  ],
  [
    { kind: 'detour', at, drawn: ['warg', 'warg'] },
    'Go to the marked square (row 2, column 3), drawing the wargs after you.',
  ],
  [
    { kind: 'use', at, use: 'enter', piece: 'X', side: 'n' },
    'Take the passage on the marked square (row 2, column 3), stepping in from the north.',
  ],
])('the idea %j', (idea, words) => {
  expect(tellIdea(idea)).toBe(words);
});
