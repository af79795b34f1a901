import { expect, test } from 'vitest';
import { writeQuestLink } from '../../game/record.ts';
import { cli } from '../testing.ts';

async function play(quest, ...answers) {
  const { status, out, err } = await cli(['play', quest, '--seed', '1'], answers.join('\r\n'));
  expect([status, err]).toEqual([0, '']);
  return out;
}

test('opens with the introduction, the map and the menu, and ends cleanly with its input', async () => {
  expect(await play('middle-earth')).toMatch(
    /land anywhere.* 2 \| \. H .*\(m\)ove {2}\(c\)heat {2}\(q\)uit.*has ended/s,
  );
  expect(await play('fountain')).toContain('(n)orth  (s)outh  (e)ast  (w)est  (q)uit\n');
});

test('each invalid move gets its message and another try', async () => {
  const out = await play('middle-earth', 'm', '0,0', '4 5', '9, 9', 'what', '', '3,3');
  expect(out).toMatch(/out of bounds.*contains a mountain.*not adjacent.*"what" is not.*You step south-east/s);
});

test.each(['se', 'SE', '3', 'south-east', 'South East', '3,3', ' (3, 3) ', '3 3'])(
  '%j moves at once',
  async (answer) => {
    expect(await play('middle-earth', answer)).toContain('You step south-east.');
  },
);

test.each([
  ['w', 'Middle Earth is free'],
  ['orc', 'The orc draws its bow'],
  ['n', 'The Nazgûl rises'],
])('the cheat %s ends the game', async (cheat, words) => {
  const out = await play('middle-earth', 'c', 'b', 'c', 'e', cheat, 'e');
  expect(out.trim().split('\n').at(-1)).toContain(words);
});

test.each([[[]], [['m']], [['c']]])('q quits after %j', async (path) => {
  expect(await play('middle-earth', ...path, 'q')).toMatch(/The quest is lost\.\n$/);
});

test('a quest without cheats has no cheat menu', async () => {
  expect(await play('fountain', 'c', 'e')).toMatch(/Cheats are not allowed.*You step east/s);
});

test('the key line stays below the map until the door takes the key', async () => {
  const screens = (await play(writeQuestLink('@k.d>'), 'e', 'e', 'e', 'e')).split('\n> ');
  expect(screens.map((screen) => screen.includes('+\nYou are carrying'))).toEqual([false, true, true, false, false]);
});

test('piped input loses no line', async () => {
  const out = await play(writeQuestLink('@..>'), ...'ew'.repeat(1500), ...'eee');
  expect(out.match(/You step/g)).toHaveLength(3002);
  expect(out).toContain('Congratulations');
});

test.each(['f', 'r', 'Ring'])('%j puts on the Ring, and the board tells how things stand', async (answer) => {
  const out = await play(writeQuestLink('moves: 4\nring: 2\nHp.g>'), answer, 'e');
  expect(out).toMatch(/2 uses left\.\nThe gate at row 1, column 4 is shut\.\n.*is empty\.\n.*\(f\) put on the Ring/);
  expect(out).toContain(
    [
      'The Ring has 1 use left. Last seen: row 1, column 1.',
      'The gate at row 1, column 4 is open.',
      'The plate at row 1, column 2 is held by you.',
      'You step east. The gate opens. You are unseen for 2 more turns.',
    ].join('\n'),
  );
});

test('a dead end is told', async () => {
  expect(await play(writeQuestLink('moves: 4\n.H.#vG\n####D.'), 'e')).toContain('No win is left: Gollum has fallen');
});
