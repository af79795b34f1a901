import { visibleGrid } from '../../engine/state.ts';
import type { Session } from '../../session/session.ts';
import { tellSquare } from '../../text/square-contents.ts';
import { lookAround } from '../../text/surroundings.ts';
import { openDialog, reading } from '../kit/dialog.ts';
import { h } from '../kit/dom.ts';

/** The area as a table, which a screen reader can walk square by square. On screen it shows the map's letters. */
export function openBoardText({ game }: Session): void {
  if (!game) return;
  const { quest, state } = game;
  const grid = visibleGrid(state);
  const cells = (line: string, row: number): HTMLElement[] =>
    [...line].map((char, col) =>
      h('td', { 'data-char': char }, tellSquare(state, grid, { row: row + 1, col: col + 1 })),
    );
  const columns = [...(grid[0] ?? '')].map((_, col) => h('th', { scope: 'col' }, `${col + 1}`));
  const rows = grid.map((line, row) => h('tr', {}, h('th', { scope: 'row' }, `${row + 1}`), ...cells(line, row)));
  const table = h(
    'table',
    { class: 'board-table' },
    h('caption', {}, quest.areas[state.hero.area]?.name),
    h('thead', {}, h('tr', {}, h('td'), ...columns)),
    h('tbody', {}, ...rows),
  );
  openDialog('Board as text', [reading('The board', table, h('p', {}, lookAround(quest, state)))], 'wide');
}
