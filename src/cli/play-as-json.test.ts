import { PassThrough } from 'node:stream';
import { expect, test } from 'vitest';
import { writeQuestLink } from '../game/record.ts';
import { cli, jsonLines } from './testing.ts';

test('prints what run does, passes over blank lines, and ends with its input', async () => {
  const played = await cli('play middle-earth --seed 1 --json', 'se\r\n\n 9,9 \ne');
  expect(played).toEqual(await cli('run middle-earth se 9,9 e --seed 1 --json'));
});

test('a line that is no action is answered with the reason, and the game goes on', async () => {
  const result = await cli('play fountain --json', 'dance\ne\n');
  const error = expect.stringContaining('Unknown action "dance"');
  expect(result).toMatchObject({ status: 0, err: error });
  expect(jsonLines(result)).toMatchObject([{ turn: 0 }, { turn: 0, refused: 'not-allowed', error }, { turn: 1 }]);
});

test('a bot can wait for each snapshot before it answers, and need not close the input', async () => {
  const input = new PassThrough();
  const seen = [];
  const write = (line) => {
    const { status, legal } = JSON.parse(line);
    seen.push(status);
    if (status === 'playing') input.write(`${legal.at(-1)}\n`);
  };
  const { status } = await cli(['play', writeQuestLink('@.>'), '--json'], '', {
    stdin: () => input,
    stdout: { write },
  });
  expect([status, seen]).toEqual([0, ['playing', 'playing', 'won']]);
});
