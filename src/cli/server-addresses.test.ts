import { expect, test } from 'vitest';
import { describeAddresses } from './server-addresses.ts';

const at = (address, internal = false) => ({ address, family: address.includes(':') ? 'IPv6' : 'IPv4', internal });
const LOOPBACK = { lo: [at('127.0.0.1', true), at('::1', true)] };
const LAPTOP = {
  ...LOOPBACK,
  'Wi-Fi': [at('fe80::1c2b'), at('2001:db8::7'), at('192.0.2.7')],
  Ethernet: [at('169.254.3.4')],
  vpn: [at('198.51.100.2')],
};
const lines = (host, list, address = host) => describeAddresses(host, { ...at(address), port: 8080 }, list);

test('0.0.0.0 gives this computer’s address, then those that a phone can use', () => {
  expect(lines('0.0.0.0', () => LAPTOP)).toEqual([
    'Ring & Fountain is at http://127.0.0.1:8080/',
    'On a phone or another computer on the same network, open:',
    '  http://192.0.2.7:8080/  (Wi-Fi)',
    '  http://198.51.100.2:8080/  (vpn)',
  ]);
});

test.each(['::', '0:0:0:0:0:0:0:0'])('%s adds the IPv6 addresses, after the shorter ones', (host) => {
  expect(lines(host, () => LAPTOP, '::')).toEqual([
    ...lines('0.0.0.0', () => LAPTOP),
    '  http://[2001:db8::7]:8080/  (Wi-Fi)',
  ]);
});

test('says so when there is no network, or the system will not list it', () => {
  const refuse = () => {
    throw new Error('EACCES');
  };
  for (const list of [() => LOOPBACK, refuse]) {
    expect(lines('0.0.0.0', list).slice(1)).toEqual(['No network address was found for other devices to use.']);
  }
});

test.each([
  ['localhost', '127.0.0.1', 'http://localhost:8080/'],
  ['::1', '::1', 'http://[::1]:8080/'],
  ['192.0.2.7', '192.0.2.7', 'http://192.0.2.7:8080/'],
])('the one host %s is printed as it was given', (host, address, url) => {
  expect(lines(host, () => LAPTOP, address)).toEqual([`Ring & Fountain is at ${url}`]);
});
