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

/** The path that covers each pixel of a letter. */
function pathOf(rows: readonly string[], letter: string): string {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(new RegExp(`${letter}+`, 'g'))].map(
      ({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`,
    ),
  );
  return runs.join('');
}

/** A square picture, from rows of `#` and `.` separated by spaces. */
export function pixelIcon(pixels: string, quarterTurns = 0): SVGElement {
  const rows = pixels.split(/\s+/);
  const side = rows.length;
  const path = svg('path', { d: pathOf(rows, '#'), transform: `rotate(${90 * quarterTurns} ${side / 2} ${side / 2})` });
  return svg('svg', { class: 'icon', viewBox: `0 0 ${side} ${side}`, 'aria-hidden': 'true' }, path);
}

const RING = `
  .....oooooo.....
  ...ooLLLLMMoo...
  ..oLGGLMMMMMMo..
  .oLGLSSSSSSMMSo.
  .oLLSDooooDSMSo.
  oLLSDo....oSMMSo
  oLMSo......oLMSo
  oLMSo......oLMSo
  oLMSo......oLMSo
  oMMSo......oGMSo
  oMMMLo....oLLMSo
  .oMMMLooooLGMSo.
  .oSMMMLLLLMMSDo.
  ..oSSMMMMMSSDo..
  ...ooSSSSDDoo...
  .....oooooo.....`;
const RING_SHADES = { o: 'outline', G: 'glint', L: 'light', M: 'metal', S: 'shade', D: 'deep' };

/** The Ring, in the colours that ring.css gives its shades. */
export function ringIcon(): SVGElement {
  const rows = RING.trim().split(/\s+/);
  const paths = Object.entries(RING_SHADES).map(([letter, shade]) =>
    svg('path', { d: pathOf(rows, letter), style: `fill:var(--ring-${shade})` }),
  );
  return svg('svg', { class: 'ring-icon', viewBox: '0 0 16 16', 'aria-hidden': 'true' }, ...paths);
}
