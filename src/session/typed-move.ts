import { parseAction } from '../engine/actions.ts';
import type { Session } from './session.ts';

/** Moves to a typed row and column; `row` may also hold both, as "3,14". Returns why not, if the move was not made. */
export function moveToTyped(session: Session, row: string, col: string): string | undefined {
  const action = parseAction(`${row},${col}`) ?? (row.includes(',') ? parseAction(row) : null);
  if (!action) return 'The row and the column must each be a whole number, such as 3 and 14.';
  session.act(action);
  return session.message.refusal ? `${session.message.text} Try again.` : undefined;
}
