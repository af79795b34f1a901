// Checks what stands on the maps: known pieces, one hero, a goal, plates for gates, and the limits.
import type { Grid } from '../engine/grid.ts';
import { CHARS, type Char, isChar, isGoal, isHero, type Kind, kindOf, PIECES, PLATE } from '../engine/pieces.ts';
import { LIMITS } from '../engine/quest.ts';
import type { Place } from '../engine/squares.ts';
import { locate, type MapLayout } from './layout.ts';
import { type Line, UNREADABLE } from './lines.ts';
import { pieceNamed } from './piece-names.ts';
import type { ProblemList } from './problems.ts';
import { quote } from './safe-text.ts';
import { charactersOf } from './symbols.ts';

/** Characters that other games use, or that are easily mistyped, by the piece that was probably meant. */
const LOOKALIKES = { '.': ',_-', '#': '|+=*█', O: '0', '@': 'Pp', '>': '<EG' };

/** Matches all but ground, obstacles and bushes. Those fill most of a large map, and nothing is checked about them. */
const TO_CHECK = new RegExp(`[^${CHARS.filter((char) => /ground|obstacle|bush/.test(kindOf(char))).join('')}]`, 'g');

/** The editor checks the whole quest at each stroke, and its unchanged maps are the same arrays as before. */
const columnsByMap = new WeakMap<Grid, number[][]>();

/** Row by row, the columns that match `TO_CHECK`. */
function columnsToCheck(map: Grid): number[][] {
  const columns =
    columnsByMap.get(map) ??
    map.map((row) => {
      const found: number[] = [];
      while (TO_CHECK.test(row)) found.push(TO_CHECK.lastIndex);
      return found;
    });
  columnsByMap.set(map, columns);
  return columns;
}

function suggest(...meant: readonly string[]): string {
  const named = meant.filter(isChar).map((char) => `"${char}" (${PIECES[char].name})`);
  return named.length > 0 ? `Did you mean ${named.join(' or ')}?` : `Use one of ${CHARS.join(' ')}`;
}

/** For a piece that is missing: points to one on the map that other games use for it. */
function mistakenFor(meant: keyof typeof LOOKALIKES, areas: readonly MapLayout[]): string {
  const isOnMap = (char: string): boolean => areas.some(({ rows }) => rows.some((row) => row.includes(char)));
  const found = [...LOOKALIKES[meant]].filter(isChar).find(isOnMap);
  return found ? ` "${found}" is ${PIECES[found].phrase}: did you mean "${meant}"?` : '';
}

function describeUnknown(char: string, word: string | undefined): string {
  if (word && charactersOf(word).length === 1) return `Unknown piece ${quote(word)}. ${suggest()}`;
  if (word) return `This square holds several characters, ${quote(word)}. ${suggest(pieceNamed(word) ?? '')}`;
  if (char === '\t') return 'A tab may stand for any number of squares. Write ground as ".".';
  if (char === UNREADABLE) return `This square holds a character that is no piece. ${suggest()}`;
  const otherCase = [char.toLowerCase(), char.toUpperCase()].find(isChar);
  const lookalike = Object.entries(LOOKALIKES).find(([, others]) => others.includes(char))?.[0];
  const meant = [otherCase, lookalike].filter((each) => each !== undefined);
  return `Unknown piece "${char}". ${otherCase ? 'Letter case matters. ' : ''}${suggest(...meant)}`;
}

function checkCount(
  places: readonly Place[],
  what: 'monsters' | 'boulders',
  areas: readonly MapLayout[],
  problems: ProblemList,
): void {
  const extra = places[LIMITS[what]];
  if (!extra) return;
  const message = `There are ${places.length} ${what}, over the limit of ${LIMITS[what]}. Remove some.`;
  problems.error(message, locate(areas, extra));
}

function checkGates(gates: readonly Place[], areas: readonly MapLayout[], problems: ProblemList): void {
  const hasPlate = areas.map(({ rows }) => rows.some((row) => row.includes(PLATE)));
  const message = `This gate has no plate to open it. Add a plate "${PLATE}" to the same area, or remove the gate.`;
  for (const gate of gates) if (!hasPlate[gate.area]) problems.error(message, locate(areas, gate));
}

/**
 * `proseLines` are the lines that look like prose, by number: each gets one error, not one for every letter.
 * Returns the passages in reading order, or null if an area could not be read.
 */
export function checkPieces(
  areas: readonly MapLayout[],
  proseLines: ReadonlyMap<number, Line>,
  problems: ProblemList,
): Place[] | null {
  const found = { hero: [], passage: [], monster: [], boulder: [], gate: [] };
  const lists: Partial<Record<Kind, Place[]>> & Record<keyof typeof found, Place[]> = found;
  const { hero: heroes, passage: passages } = lists;
  let hasGoal = false;
  let unread = '';
  areas.forEach(({ rows, rowLines, words }, area) => {
    const columns = columnsToCheck(rows);
    rows.forEach((text, index) => {
      const row = index + 1;
      if (proseLines.has(rowLines[index] ?? 0)) {
        const message = 'This line lies where a row would, but looks like words. Correct it, or begin it with //.';
        problems.error(message, locate(areas, { area, row, col: 1 }));
        unread += text;
        return;
      }
      for (const col of columns[index] ?? []) {
        const char = text.charAt(col - 1);
        if (isChar(char)) {
          lists[kindOf(char)]?.push({ area, row, col });
          hasGoal ||= isGoal(char);
        } else if (problems.isFull) problems.error('');
        else problems.error(describeUnknown(char, words[index]?.[col - 1]), locate(areas, { area, row, col }));
      }
    });
  });

  const hero = heroes[0] && locate(areas, heroes[0]);
  const oneTooMany = `A quest has only one hero, and there is already one on line ${hero?.line}. Remove one.`;
  for (const other of heroes.slice(1)) problems.error(oneTooMany, locate(areas, other));
  checkCount(lists.monster, 'monsters', areas, problems);
  checkCount(lists.boulder, 'boulders', areas, problems);
  checkGates(lists.gate, areas, problems);
  // What seems to be missing may lie in an area or a line that could not be read.
  if (areas.some(({ rows }) => rows.length === 0)) return null;
  const mayBe = (isWanted: (char: Char) => boolean): boolean =>
    CHARS.some((char) => isWanted(char) && unread.includes(char));
  if (!hero && !mayBe(isHero))
    problems.error(`There is no hero. Put an "@" or an "H" where the quest begins.${mistakenFor('@', areas)}`);
  if (!hasGoal && !mayBe(isGoal))
    problems.error(
      `There is no goal. Add a fountain "f", Mount Doom "D" or a way onward ">".${mistakenFor('>', areas)}`,
    );
  return passages;
}
