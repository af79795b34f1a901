// Notes on the lines beside a map that were not read as its rows.
import { PIECES } from '../engine/pieces.ts';
import { type Line, LONE_CELL } from './lines.ts';
import type { MapBounds } from './map-bounds.ts';
import { pieceNamed } from './piece-names.ts';
import { isPieceWords } from './piece-words.ts';
import type { ProblemList } from './problems.ts';
import { cellText, quote } from './safe-text.ts';

/** A line such as `=====` or `00000` as wide as the map may have been meant for a wall, and `--,,,` for a row. */
export function noteEdges({ above, body, below }: MapBounds, problems: ProblemList): void {
  for (const line of [above.at(-1), below[0]]) {
    if (!line || !body[0] || line.kind === 'words') continue;
    const text = line.text.trim();
    const where = { line: line.number };
    if (text.length === body[0].text.trim().length && /^([^,;\t\p{L}])([,;\t]?\1){2,}$/u.test(text))
      problems.note(`${quote(text)} is not read as a row. If it is a wall, write it with "#".`, where);
    else if (line.kind !== 'blank' && LONE_CELL.test(line.text) && !/\d\D+\d/.test(text))
      problems.note(`${quote(cellText(text))} is not a row of the map, and is left out.`, where);
  }
}

function howToMakeRow(line: Line): string {
  const named = pieceNamed(line.name);
  if (named) return ` If it is a square, write "${named}" (${PIECES[named].name}).`;
  return isPieceWords(line) ? ' If it is a row, write every row in full, with "." for ground.' : '';
}

export function noteCaption(line: Line, isTitle: boolean, problems: ProblemList): void {
  const reading = isTitle ? 'is read as the title' : 'is left out';
  problems.note(`${quote(line.name)} is not a row of the map, and ${reading}.${howToMakeRow(line)}`, {
    line: line.number,
  });
}
