import { expect, test } from 'vitest';
import { solve } from '../solver/solve.ts';
import { daily, series1Daily } from './daily.ts';
import { isDate } from './dates.ts';

// A week from Monday, then a date for each landscape that the week leaves out, then one far off.
// If one of these fails, the change has altered quests that people have played: undo it, and leave the pins alone.
const PINNED = [
  {
    date: '2026-12-21',
    difficulty: 'easy',
    title: 'Tinker End',
    moves: 8,
    par: 8,
    map: `
      T....O...T
      ...TT..T..
      ....T..TT.
      ........f.
      ....bbubb.
      ...ubb.bb.
      ...u......
      .......W..
      T.H.......`,
  },
  {
    date: '2026-12-22',
    difficulty: 'easy',
    title: 'Moth Wood',
    moves: 8,
    par: 13,
    map: `
      TTT.TT...T
      TT..T.H..T
      TT....T...
      T...TTTT.T
      .........T
      ..uTT.T.TT
      T.u.TTTW.>
      T........T
      TT.......T`,
  },
  {
    date: '2026-12-23',
    difficulty: 'normal',
    title: 'Crow Water',
    moves: 8,
    par: 15,
    map: `
      T.T.....T
      ..T.TT...
      ....TTH..
      .........
      ...~~~~..
      ~.~~....~
      ..uu.TT..
      .....TW..
      T.....>..
      TT......T`,
  },
  {
    date: '2026-12-24',
    difficulty: 'normal',
    title: 'Raven Court',
    moves: 8,
    par: 16,
    map: `
      ......O..
      .#..###..
      .#....#..
      .#.##.#..
      .#f.W.#..
      .####....
      .#....#..
      .###u##..
      ..u...H..`,
  },
  {
    date: '2026-12-25',
    difficulty: 'normal',
    title: 'Bitter Cave',
    moves: 4,
    par: 19,
    map: `
      MMMMMMMMMMM
      M.........M
      M..W>.~.MHM
      M.MM..~...M
      MNMM..~.M.M
      M.....~WM.M
      M.M.....M.M
      M.MM.MM.M.M
      M....MM.M.M
      M.........M
      MMMMMMMMMMM`,
  },
  {
    date: '2026-12-26',
    difficulty: 'hard',
    title: 'Ember Marsh',
    moves: 8,
    par: 23,
    map: `
      ~~.H.....~
      .......~..
      ~~~....~..
      WWu...~~~.
      ~~......~.
      ~~........
      ~~...~..~~
      ~u...~~.~~
      .uT..~~...
      ....>....~
      ~~.....~~~`,
  },
  {
    date: '2026-12-27',
    difficulty: 'hard',
    title: 'Ember Gap',
    moves: 8,
    par: 26,
    map: `
      M....MW..M
      M...MM...M
      ..........
      uu..MM....
      .MM..M...>
      .MMN.MM..~
      ......M.~~
      ..MM....~~
      ...M.M....
      M..H.MW..M`,
  },
  {
    date: '2026-12-28',
    difficulty: 'easy',
    title: 'Thorn Tower',
    moves: 8,
    par: 10,
    map: `
      M......MM
      M.....k.M
      .####....
      .#..d.~..
      .#>.#H~~.
      .#..#.~..
      M####...u
      M.W...M.M
      MM...MM.M`,
  },
  {
    date: '2027-01-16',
    difficulty: 'hard',
    title: 'Grey Vault',
    moves: 4,
    par: 21,
    map: `
      ############
      ##...W.....#
      ##.....#.#.#
      ##.#.###.#H#
      >d...W...k.#
      ##.###.#.#.#
      ##O......#.#
      ##.#.#.###.#
      ##.........#
      ##.#.###.#.#
      ##.........#
      ############`,
  },
  {
    date: '2100-03-01',
    difficulty: 'easy',
    title: 'Shadow Fen',
    moves: 8,
    par: 8,
    map: `
      ~.>....~~
      u...T...~
      ~~....~.H
      ~~W~~....
      ~..~~~...
      ~~.......
      ...~~.~~.
      ..~~~.~..
      ~uu.~....
      ~~O....~~`,
  },
];

test.each(PINNED)('what series 1 makes of $date never changes', ({ date, difficulty, title, moves, par, map }) => {
  const today = series1Daily(date);
  const areas = [{ rows: map.trim().split(/\s+/) }];
  const switches = { moves, wait: true, omens: true, cheats: false, seed: `daily-${date}` };
  expect(today).toMatchObject({ difficulty, par, quest: { title, ...switches, areas } });
  expect(solve(today.quest, today.quest.seed).par).toBe(par);
});

test('the last date before series 2 keeps its quest', () => {
  expect(daily('2026-12-25')).toEqual(series1Daily('2026-12-25'));
});

test('par rises every day from Monday to Sunday', () => {
  const week = PINNED.slice(0, 7);
  expect(week.map(({ date }) => new Date(date).getUTCDay())).toEqual([1, 2, 3, 4, 5, 6, 0]);
  const pars = week.map(({ par }) => par);
  expect(pars).toEqual([...new Set(pars)].sort((a, b) => a - b));
});

test.each(['0001-01-01', '2000-03-06', '2028-02-28', '2028-03-06', '9999-12-27'])('%s has a Monday’s par', (date) => {
  expect(new Date(date).getUTCDay()).toBe(1);
  expect(daily(date).par).toBeLessThanOrEqual(10);
});

test('a date is a day of the calendar, written in full', () => {
  const dates = ['2026-12-31', '2028-02-29', '2000-02-29', '0001-01-01', '9999-12-31'];
  const days = ['2026-02-29', '2100-02-29', '2026-04-31', '2026-13-01', '2026-00-10', '2026-01-00', '0000-01-01'];
  const texts = ['', 'today', '2026-1-1', ' 2026-01-01', '2026-01-01\n', '2026-01-01T00:00', '२०२६-01-01'];
  expect([...dates, ...days, ...texts].filter(isDate)).toEqual(dates);
});

test('anything else is refused, with the form that is wanted', () => {
  expect(() => daily('2026-02-30')).toThrow(/YYYY-MM-DD/);
});
