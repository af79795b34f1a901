import { svg } from './dom.ts';

/** Each is a square of pixels, row by row. */
const ICONS = {
  north: '...#... ..###.. .#####. ####### ..###.. ..###.. ..###..',
  'north-east': '.###### ..##### ...#### ..##### .###.## ###...# .#.....',
  wait: '####### .#...#. ..#.#.. ...#... ..###.. .#####. #######',
  undo: '..#.... .##.... ######. .##..## ..#...# .....## ..####.',
  menu: '....... ####### ....... ####### ....... ####### .......',
  hint: '..###.. .#####. .#####. .#####. ..###.. ....... ..###..',
  restart: '..###.# .#...## #...### #...... #.....# .#...#. ..###..',
  info: '...##.. ....... ..###.. ...##.. ...##.. ...##.. ..####.',
  key: '....... ....... ###.... #.##### ###.#.# ....... .......',
  flag: '#...... ######. ####### ######. #...... #...... #......',
  close: '##...## ###.### .#####. ..###.. .#####. ###.### ##...##',
  star: `......##...... ......##...... .....####..... .....####..... ....######.... ############## .############.
    ..##########.. ...########... ...########... ..##########.. ..####..####.. .###......###. .#..........#.`,
  heart: '.##.##. ####### ####### ####### .#####. ..###.. ...#...',
  leaf: '...#### .###### .###.## ###.### ##.###. .#####. #......',
  calendar: '.#...#. ####### ####### #.....# #.#.#.# #.....# #######',
  play: '.##.... .###... .####.. .#####. .####.. .###... .##....',
  pause: '.##.##. .##.##. .##.##. .##.##. .##.##. .##.##. .##.##.',
  next: '#....## ##...## ###..## ####.## ###..## ##...## #....##',
  previous: '##....# ##...## ##..### ##.#### ##..### ##...## ##....#',
} as const;

export function icon(name: keyof typeof ICONS, quarterTurns = 0): SVGElement {
  return pixelIcon(ICONS[name], quarterTurns);
}

/** A square picture, from rows of `#` and `.` separated by spaces. */
export function pixelIcon(pixels: string, quarterTurns = 0): SVGElement {
  const rows = pixels.split(/\s+/);
  const side = rows.length;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  const path = svg('path', { d: runs.join(''), transform: `rotate(${90 * quarterTurns} ${side / 2} ${side / 2})` });
  return svg('svg', { class: 'icon', viewBox: `0 0 ${side} ${side}`, 'aria-hidden': 'true' }, path);
}
