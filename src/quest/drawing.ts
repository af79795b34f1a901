// Reads an area's drawing: its lines other than the header and the settings.
import type { Char } from '../engine/pieces.ts';
import { noteEdges } from './left-out-lines.ts';
import type { Line } from './lines.ts';
import { NO_MAP, type ParsedMap, readMap } from './map.ts';
import { findMapBounds } from './map-bounds.ts';
import { markPieceWords } from './piece-words.ts';
import type { ProblemList } from './problems.ts';

/** All that the rest of the file decides about how a drawing is read. */
export interface DrawingOptions {
  /** What to take a line such as `Root` for, where it could be either. */
  readonly pieceWords: 'words' | 'rows';
  /** How far the file is indented. */
  readonly margin: number;
  /** The piece that a blank square stands for. */
  readonly blank: Char;
}

export interface Drawing {
  /** False if no line is a row. A map that is past a limit has rows, but `map` holds none of them. */
  readonly hasRows: boolean;
  readonly map: ParsedMap;
  /** The lines of words above and below the map. */
  readonly captions: readonly Line[];
  /** The lines of words among its rows. */
  readonly prose: readonly Line[];
}

/** Among the rows, a few stray letters are slips, each on its own square. */
const isProse = ({ kind, text }: Line): boolean => kind === 'words' && /\p{L}{4}|\S\S \S/u.test(text);

export function readDrawing(lines: readonly Line[], options: DrawingOptions, problems: ProblemList): Drawing {
  const bounds = findMapBounds(options.pieceWords === 'rows' ? markPieceWords(lines) : lines);
  noteEdges(bounds, problems);
  const hasRows = bounds.body.length > 0;
  return {
    hasRows,
    map: hasRows ? readMap(bounds, options.margin, options.blank, problems) : NO_MAP,
    captions: [...bounds.above, ...bounds.below].filter(({ kind }) => kind === 'words'),
    prose: bounds.body.filter(isProse),
  };
}
