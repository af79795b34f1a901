// Puts together the pixel font's accented letters.
import { blank, crop, draw, type Picture, times } from './picture.ts';

/** Each of Unicode's combining marks, and the character of the font that is its picture. */
const MARKS: Readonly<Record<string, string>> = {
  '\u0300': '`',
  '\u0301': '´',
  '\u0302': 'ˆ',
  '\u0303': '˜',
  '\u0308': '¨',
  '\u030a': '˚',
  '\u0327': '¸',
};
const MARK_BELOW = '¸';

const LATIN_1_LETTERS = times(64, (at) => String.fromCharCode(0xc0 + at));

/** The first and last rows that are drawn on. */
function inkedRows({ pixels, width }: Picture): [number, number] {
  return [Math.floor(pixels.findIndex(Boolean) / width), Math.floor(pixels.findLastIndex(Boolean) / width)];
}

/** A mark above is set one row clear of the letter, and the picture grows upwards to hold it. */
function accented(letter: Picture, mark: Picture, below: boolean): Picture {
  const rise = below ? 0 : Math.max(0, inkedRows(mark)[1] + 2 - inkedRows(letter)[0]);
  const width = Math.max(letter.width, mark.width);
  const centred = (part: Picture): Picture => crop(part, -((width - part.width) >> 1), 0, width, part.height);
  return draw(draw(blank(width, letter.height + rise), centred(letter), 0, rise), centred(mark));
}

/** Adds each letter of Latin-1 whose plain letter and mark are drawn. */
export function withAccents(drawn: ReadonlyMap<string, Picture>): Map<string, Picture> {
  const glyphs = new Map(drawn);
  for (const char of LATIN_1_LETTERS) {
    const [plain = '', combining = ''] = char.normalize('NFD');
    const markChar = MARKS[combining] ?? '';
    const [letter, mark] = [drawn.get(plain === 'i' ? 'ı' : plain), drawn.get(markChar)];
    if (letter && mark) glyphs.set(char, accented(letter, mark, markChar === MARK_BELOW));
  }
  return glyphs;
}
