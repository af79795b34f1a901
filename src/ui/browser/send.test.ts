// The stand-ins reject as the Web Share and Clipboard specifications say that a browser does.
import { expect, test, vi } from 'vitest';
import { send } from './send.ts';

const URL = 'https://example.org/#rfg1';
const rejecting = (name) => () => Promise.reject(new DOMException('No.', name));

test.each([
  ['accepted', async () => {}, 'shared'],
  ['cancelled', rejecting('AbortError'), 'cancelled'],
  ['open already', rejecting('InvalidStateError'), 'cancelled'],
  ['refused by the page’s policy, or for want of a fresh press', rejecting('NotAllowedError'), 'copied'],
  ['unable to reach the chosen app', rejecting('DataError'), 'copied'],
  ['missing', undefined, 'copied'],
])('a share sheet that is %s', async (_, share, sent) => {
  const writeText = vi.fn(async () => {});
  expect(await send({ share, clipboard: { writeText } }, true, URL, 'Won.')).toBe(sent);
  expect(writeText.mock.calls).toEqual(sent === 'copied' ? [[`Won.\n${URL}`]] : []);
});

test.each([
  ['refused', { writeText: rejecting('NotAllowedError') }],
  ['missing', undefined],
])('with no sheet wanted and the clipboard %s, sending fails', async (_, clipboard) => {
  const share = vi.fn();
  expect([await send({ share, clipboard }, false, URL), share.mock.calls]).toEqual(['failed', []]);
});
