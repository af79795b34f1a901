import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { writeQuestLink, writeRecord } from '../game/record.ts';
import { begin } from '../game/testing.ts';
import { generate } from '../generator/generate.ts';
import { generateSeries2 } from '../generator/series-2/generate.ts';
import { writeQuest } from '../quest/write.ts';
import { cli, jsonLines } from './testing.ts';

describe('usage', () => {
  test('--version prints the version', async () => {
    expect(await cli('--version')).toEqual({ status: 0, out: `${version}\n`, err: '' });
  });

  test.each('serve play run list show replay solve odds check generate daily'.split(' '))(
    '%s has help',
    async (name) => {
      expect((await cli('--help')).out).toContain(`\n  ${name} `);
      expect(await cli(`${name} -h`)).toMatchObject({ status: 0, out: expect.stringContaining(`fountain ${name} `) });
    },
  );

  test.each([
    ['dance', 'Unknown command "dance"'],
    ['constructor', 'Unknown command'],
    ['--loud', 'Unknown option "--loud"'],
    ['run', 'QUEST is missing'],
    ['run fountain e north', 'Unknown action "north"'],
    ['run fountain 1.5,2', 'Unknown action'],
    ['run fountain --seed', '--seed needs a value'],
    ['run fountain --seed --json', '--seed needs a value'],
    ['list --json=no', '--json takes no value'],
    ['show fountain --seed 1', 'Unknown option "--seed"'],
    ['show fountain more', 'Unexpected argument "more"'],
    ['serve --port 70000', 'from 0 to 65535'],
    ['serve --host=', '--host needs a value'],
    ['generate', '--seed is missing'],
    ['generate --seed 1 --difficulty brutal', 'Use easy, normal, hard'],
    ['generate --seed 1 --series 3', '--series cannot be "3". Use 1 or 2.'],
    ['daily --date 2030-02-30', 'a real day'],
  ])('"%s" is wrong usage', async (line, message) => {
    expect(await cli(line)).toEqual({ status: 2, out: '', err: expect.stringContaining(message) });
  });

  test.each([
    ['show nowhere', 'Unknown quest'],
    ['show fixtures', 'a folder'],
    ['show assets/atlas.png', 'not a plain text file'],
    ['run fixtures/wrong/wrong-case.txt', 'fixtures/wrong/wrong-case.txt:2:8: Unknown piece "K"'],
    ['replay nowhere', 'no such file'],
    ['replay fixtures/same/clean.txt', 'not a Ring & Fountain record'],
    [`replay ${writeRecord(begin('H.>')).slice(0, -9)}`, 'cut short'],
    [`replay ${writeQuestLink('H.>')}`, 'Use "play"'],
    [`show ${writeRecord(begin('H.>'))}`, 'Use "replay"'],
  ])('"%s" is unusable input', async (line, message) => {
    expect(await cli(line)).toEqual({ status: 1, out: '', err: expect.stringContaining(message) });
  });
});

describe('run', () => {
  test('prints a snapshot for the start and for each action, refused or not', async () => {
    const result = await cli('run fountain e -1,5 quit e --seed -x --json');
    expect(result.status).toBe(0);
    expect(jsonLines(result).map(({ turn, refused, seed }) => [turn, refused, seed])).toEqual([
      [0, null, '-x'],
      [1, null, '-x'],
      [1, 'out-of-bounds', '-x'],
      [1, null, '-x'],
      [1, 'game-over', '-x'],
    ]);
  });

  test("takes --seed over the quest's own, and that over a fresh one", async () => {
    const seedOf = async (line, text) => jsonLines(await cli(line, text))[0].seed;
    expect(await seedOf('run - --json --seed -007', 'seed: own\nH.>')).toBe('-007');
    expect(await seedOf('run - --json', 'seed: own\nH.>')).toBe('own');
    expect(await seedOf('run - --json', 'H.>')).toMatch(/^\w{6}$/);
  });

  test('prints the final map, the key line and the message', async () => {
    expect((await cli('run - e', '@k.>')).out.split('\n')).toEqual([
      '    1 2 3 4',
      '  +---------+',
      '1 | . @ . > |',
      '  +---------+',
      'You are carrying the key.',
      'You pick up a key.',
      '',
    ]);
  });

  test.each(['fountain', 'middle-earth-omens'])('prints %s so that it reads back', async (id) => {
    const printed = await cli(`run ${id} --seed 1`);
    const [{ grid }] = jsonLines(await cli(`run ${id} --seed 1 --json`));
    // The town alone has no goal, and only one end of its passage.
    const rest = id === 'fountain' ? '[Rest]\nX>' : '';
    expect(jsonLines(await cli('run - --json', printed.out + rest))[0].grid).toEqual(grid);
  });
});

test('replay prints what run does, from a record, a link or a file', async () => {
  const text = 'cheats: yes\nH.....\n.....>\n.....O';
  const game = begin(text, 'abc');
  for (const action of ['e', 'cheat-win']) game.act(action);
  const record = writeRecord(game);
  const ran = await cli('run - e cheat-win --seed abc --json', text);
  expect(await cli(`replay ${record} --json`)).toEqual(ran);
  expect(await cli(`replay https://example.org/game/#${record}. --json`)).toEqual(ran);
  expect(await cli('replay - --json', `${record}\r\n`)).toEqual(ran);
});

test('list gives the built-in quests in playing order', async () => {
  const [quests] = jsonLines(await cli('list --json'));
  expect(quests[0]).toEqual({ id: 'middle-earth', title: 'Middle Earth', group: 'classic' });
  expect(quests.at(-1).group).toBe('road');
  expect((await cli('list')).out.trim().split('\n')).toHaveLength(quests.length);
});

test('show of its own output changes nothing, and a quest link stands for its quest', async () => {
  const shown = await cli('show fountain');
  const link = `https://example.org/#${writeQuestLink(shown.out)}`;
  expect(await cli('show -', shown.out)).toEqual(shown);
  expect(await cli(['show', link])).toEqual(shown);
  expect(await cli('show -', link)).toEqual(shown);
  expect(await cli('show -', `// from ${link}\nH.>`)).toMatchObject({ out: 'moves: 8\n\n[Map]\nH.>\n' });
});

test('solve and odds print their results', async () => {
  const found = async (line, text) => jsonLines(await cli(line, text))[0];
  expect(await found('solve - --json', '@.>')).toMatchObject({ result: 'winnable', par: 2, actions: ['e', 'e'] });
  expect(await found('solve - --json', '@#>')).toMatchObject({ result: 'unwinnable', par: null, actions: null });
  expect(await found('odds - --json', '@.>')).toEqual({ best: 1, exact: true });
  expect((await cli('solve - --seed a', '@.>')).out).toBe('With the seed "a", par is 2 turns:\ne e\n');
});

describe('check', () => {
  test('suggests a legend for a map in other characters', async () => {
    const out = expect.stringMatching(/:1:1: note: .* legend: X=# O=\. A=@ B=>\n$/);
    expect(await cli('check fixtures/foreign/x-walls-o-floor.csv')).toMatchObject({ status: 1, out });
  });

  test('gives tips on the design only with --design', async () => {
    const tip = /note: Par is the same without this bush/;
    expect((await cli('check fixtures/same/clean.txt --design')).out).toMatch(tip);
    expect((await cli('check fixtures/same/clean.txt')).out).not.toMatch(tip);
  });

  test.each(readdirSync('fixtures/wrong'))('rejects %s', async (name) => {
    const err = expect.stringMatching(new RegExp(`^fixtures/wrong/${name}:\\d+:\\d+: `));
    expect(await cli(`check fixtures/wrong/${name}`)).toEqual({ status: 1, out: '', err });
  });

  test('goes on past a bad file', async () => {
    const result = await cli('check nowhere fixtures/wrong/key-behind-its-door.txt fixtures/same/clean.txt --json');
    expect(result.status).toBe(1);
    expect(jsonLines(result)[0]).toMatchObject([
      { file: 'nowhere', ok: false, result: null },
      { ok: false, result: 'unwinnable', problems: [{ severity: 'error', line: 5, column: 8 }] },
      { ok: true, result: 'winnable', problems: [] },
    ]);
  });

  test('passes a quest with warnings and notes, and points at them in the file', async () => {
    const { status, out } = await cli('check -', '// hi\n> H W\n. .');
    expect(status).toBe(0);
    expect(out).toContain('-:2:5: warning: A warg starts beside the hero');
    expect(out).toContain('-:3:1: note: This row is short');
  });
});

test.each(['generate --seed a --difficulty easy', 'daily --date 2030-01-07'])('%s can be won', async (line) => {
  const { out } = await cli(line);
  expect(out).toMatch(/^seed: /m);
  expect(jsonLines(await cli('solve - --json', out))[0].result).toBe('winnable');
});

test('generate gives series 1 unless it is asked for series 2', async () => {
  const outOf = async (flag) => (await cli(`generate --seed a --difficulty easy${flag}`)).out;
  expect(await outOf('')).toBe(writeQuest(generate('a', 'easy').quest));
  expect(await outOf(' --series 1')).toBe(await outOf(''));
  expect(await outOf(' --series 2')).toBe(writeQuest(generateSeries2('a', 'easy').quest));
});

test('nothing from a file, a record, a path or a seed can send control codes to the terminal', async () => {
  const nasty = 'a\x1b[2J\x9b\u202e\r\x07b';
  const results = await Promise.all([
    cli(['play', 'fountain', '--seed', nasty], nasty),
    cli(['solve', '-', '--seed', nasty], 'H>'),
    cli(['check', nasty, '--json']),
    cli(['run', 'fountain', nasty]),
    cli(['check', '-'], `H${nasty}>`),
    cli(['replay', writeRecord(begin('H>', nasty)), '--json']),
  ]);
  for (const { out, err } of results) expect(out + err).toMatch(/^[\n\P{Cc}]+$/u);
  expect(results.map(({ out, err }) => out + err).join('')).not.toContain('\u202e');
  expect(jsonLines(results.at(-1))[0].seed).toBe(nasty);
});
