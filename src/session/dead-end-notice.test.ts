import { expect, test } from 'vitest';
import { playing } from './testing.ts';

test('a dead end is told until it is undone, and a refused move does not hide it', () => {
  const tab = playing('moves: 4\n.H.#vG\n####D.');
  expect(tab.session.message.offer).toBeUndefined();
  expect(tab.act('e').message).toMatch(/Gollum falls into a pit.* No win is left: Gollum has fallen/);
  expect(tab.act('n')).toMatchObject({ refused: 'out-of-bounds', message: expect.stringContaining('No win is left') });
  tab.session.message.offer.run();
  expect(tab.session.message).toEqual({ text: 'Undone. Back at the start.' });
});

test('with no turn played, there is no offer to undo', () => {
  const { message } = playing('moves: 4\nHv>').session;
  expect(message).toEqual({ text: expect.stringContaining('You have no move left.') });
});
