import { expect, test } from 'vitest';
import { solve } from '../../solver/solve.ts';
import { daily } from '../daily.ts';
import { dailyTheme, SERIES_2_FROM } from '../daily-theme.ts';

// The first week. If one of these fails, the change has altered quests that people have played: undo it.
// biome-ignore format: one line, and then the map
const PINNED = [
  {
    date: '2026-12-26', difficulty: 'hard', title: 'Fishbone Vault', look: 'mines', ring: 0, par: 20,
    map: `
      ####~~####
      ##..~~..p#
      ##..~~~~.#
      ##.H.~.G.#
      >g.#.~...#
      ##...~..##
      ####.~...#
      ##.W.~.#.#
      #####~####`,
  },
  {
    date: '2026-12-27', difficulty: 'hard', title: 'Toll Keep', look: 'mordor', ring: 0, par: 31,
    map: `
      ##########
      ##..g..pW#
      >d.##.kM.#
      ##..#....#
      ##..#....#
      ##..#.MMH#
      ##..#....#
      ##..#....#
      ##..#.#..#
      ##########`,
  },
  {
    date: '2026-12-28', difficulty: 'easy', title: 'Yawning Crater', look: 'mordor', ring: 0, par: 10,
    map: `
      MMMMMMMMM
      M.....M.M
      M.M.~...M
      M.M.H...M
      MMMMMMMvM
      M..M....M
      MMW..W.MM
      MMMMMM>MM`,
  },
  {
    date: '2026-12-29', difficulty: 'easy', title: 'Golden Keep', look: 'mordor', ring: 1, par: 13,
    map: `
      ####~###
      #...~..#
      ##.~~W.#
      #...~..#
      ##.H~..#
      #...~..>
      #......#
      ####~###`,
  },
  {
    date: '2026-12-30', difficulty: 'normal', title: 'Troll Glade', look: 'shire', ring: 0, par: 15,
    map: `
      TTTTTTTT
      T.T..TTT
      T.T...TT
      T...T.TT
      T..TT.##
      T.Ho.Wv>
      T.....##
      TT..T.TT
      TTTTTTTT`,
  },
  {
    date: '2026-12-31', difficulty: 'normal', title: 'Sentinel Grotto', look: 'mines', ring: 1, par: 16,
    map: `
      MM>MMMMM
      MMgMMMMM
      M....M.M
      M.MR.p.M
      MMM.~~.M
      MH.....M
      MM.....M
      MMMMMMMM`,
  },
  {
    date: '2027-01-01', difficulty: 'normal', title: 'Rusty Vault', look: 'mines', ring: 0, par: 18,
    map: `
      ####~#####
      ##..~.#..#
      ###X~....#
      ##.H~p#X.#
      >g..~.#.##
      ##.~~.#..#
      ##.~~.W..#
      ###~~#####`,
  },
];

const fortnight = Array.from({ length: 14 }, (_, days) => {
  const date = new Date(Date.parse(SERIES_2_FROM) + days * 86_400_000).toISOString().slice(0, 10);
  return { date, ...daily(date) };
});

test.each(PINNED)('the quest of $date never changes', ({ date, difficulty, title, look, ring, par, map }) => {
  const today = fortnight.find((day) => day.date === date);
  const areas = [{ look, rows: map.trim().split(/\s+/) }];
  const switches = { moves: 4, wait: true, omens: true, cheats: false, ring, seed: `daily-${date}` };
  expect(today).toMatchObject({ difficulty, par, quest: { title, ...switches, areas } });
  expect(solve(today.quest, today.quest.seed).par).toBe(par);
});

test('each weekday has a theme, from the first day of series 2', () => {
  const dates = ['2026-12-25', '2026-12-26', '2026-12-28', '9999-12-27', '2027-02-30', 'today'];
  expect(dates.map(dailyTheme)).toEqual([null, 'Gollum', 'Pits', 'Pits', null, null]);
});

test.each(fortnight)('$date shows its theme', ({ date, quest }) => {
  const pieces = { Pits: 'v', Boulders: 'o', 'Black Riders': 'R', Gates: 'g', Gollum: 'G', 'Lock and Key': 'd' };
  if (dailyTheme(date) === 'The Ring') expect(quest.ring).toBe(1);
  else expect(quest.areas[0].rows.join('')).toContain(pieces[dailyTheme(date)]);
});

test('par rises every day from Monday to Sunday', () => {
  const week = fortnight.slice(2, 9);
  expect(week.map(({ date }) => new Date(date).getUTCDay())).toEqual([1, 2, 3, 4, 5, 6, 0]);
  const pars = week.map(({ par }) => par);
  expect(pars).toEqual([...new Set(pars)].sort((a, b) => a - b));
});
