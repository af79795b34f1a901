// Says where a server can be reached.
import type { AddressInfo } from 'node:net';
import type { networkInterfaces } from 'node:os';

type ListInterfaces = typeof networkInterfaces;

/** Such an address means that the network gave none, or works only with the name of an interface added. */
const LINK_LOCAL = /^(169\.254\.|fe[89ab].:)/i;

function urlOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
}

/** One line for each address, with its interface's name, since some may belong to a VPN or a virtual machine. */
function networkLines({ family, port }: AddressInfo, listInterfaces: ListInterfaces): string[] {
  let interfaces: ReturnType<ListInterfaces>;
  try {
    interfaces = listInterfaces();
  } catch {
    // Android and some containers do not allow it.
    return [];
  }
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((each) => ({ ...each, name })))
    .filter((each) => !each.internal && !LINK_LOCAL.test(each.address) && (family === 'IPv6' || each.family === 'IPv4'))
    .sort((a, b) => a.family.localeCompare(b.family))
    .map(({ address, name }) => `  ${urlOf(address, port)}  (${name})`);
}

/** `0.0.0.0` and `::` mean every address of this computer, and are not themselves addresses that a browser can open. */
export function describeAddresses(host: string, bound: AddressInfo, listInterfaces: ListInterfaces): string[] {
  const everywhere = bound.address === '0.0.0.0' || bound.address === '::';
  const here = `Ring & Fountain is at ${urlOf(everywhere ? '127.0.0.1' : host, bound.port)}`;
  if (!everywhere) return [here];
  const lines = networkLines(bound, listInterfaces);
  if (lines.length === 0) return [here, 'No network address was found for other devices to use.'];
  return [here, 'On a phone or another computer on the same network, open:', ...lines];
}
