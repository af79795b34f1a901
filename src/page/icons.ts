import { svg } from './dom.ts';

/** Seven rows of seven pixels. */
const ICONS = {
  north: '...#... ..###.. .#####. ####### ..###.. ..###.. ..###..',
  'north-east': '.###### ..##### ...#### ..##### .###.## ###...# .#.....',
  wait: '####### .#...#. ..#.#.. ...#... ..###.. .#####. #######',
  undo: '..#.... .##.... ######. .##..## ..#...# .....## ..####.',
  menu: '....... ####### ....... ####### ....... ####### .......',
  close: '##...## ###.### .#####. ..###.. .#####. ###.### ##...##',
  star: '...#... ...#... ####### .#####. ..###.. .##.##. .#...#.',
  play: '.##.... .###... .####.. .#####. .####.. .###... .##....',
  pause: '.##.##. .##.##. .##.##. .##.##. .##.##. .##.##. .##.##.',
  next: '#....## ##...## ###..## ####.## ###..## ##...## #....##',
  previous: '##....# ##...## ##..### ##.#### ##..### ##...## ##....#',
} as const;

export function icon(name: keyof typeof ICONS, quarterTurns = 0): SVGElement {
  const runs = ICONS[name]
    .split(' ')
    .flatMap((row, y) =>
      [...row.matchAll(/#+/g)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`),
    );
  const path = svg('path', { d: runs.join(''), transform: `rotate(${90 * quarterTurns} 3.5 3.5)` });
  return svg('svg', { class: 'icon', viewBox: '0 0 7 7', 'aria-hidden': 'true' }, path);
}
