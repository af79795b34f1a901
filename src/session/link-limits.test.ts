import { expect, test } from 'vitest';
import { linkLimit } from './link-limits.ts';

test.each([
  ['this computer', ['127.0.0.1:8080', 'localhost', 'game.localhost', '[::1]:80', '0.0.0.0']],
  ['your own network', ['192.168.1.4:8080', '10.0.0.2', '172.20.1.1', 'laptop.local', 'laptop', '[fd00::1]']],
])('a link that opens only on %s says so', (where, hosts) => {
  for (const host of hosts) expect(linkLimit(`http://${host}/#rfq1`), host).toBe(`This link opens only on ${where}.`);
});

test.each(['example.org', '172.32.0.1', '10.example.org', '[2001:db8::1]'])(
  'a link to %s is limited only by its length',
  (host) => {
    const linkOf = (length) => `https://${host}/#`.padEnd(length, 'a');
    expect([linkLimit(linkOf(2000)), linkLimit(linkOf(5800))]).toEqual([
      null,
      expect.stringContaining('5,800 characters'),
    ]);
  },
);
