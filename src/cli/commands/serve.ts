import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../quest/input-error.ts';
import { quote } from '../../quest/safe-text.ts';
import { describeAddresses } from '../server-addresses.ts';
import { staticFileHandler } from '../static-files.ts';
import { type Subcommand, UsageError } from '../subcommand.ts';

/** A browser keeps saves by address, so the ports are always tried in the same order. */
const DEFAULT_PORTS = [8080, 8081, 8082, 8083, 8084, 0];

async function listen(server: Server, host: string, [port, ...others]: readonly number[]): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE' && code !== 'EACCES') {
      throw new InputError(`Cannot listen on ${quote(host)} (${code}). --host needs an address of this computer.`);
    }
    if (others.length > 0) return listen(server, host, others);
    const why = code === 'EACCES' ? 'is not open to this user' : 'is already in use';
    throw new InputError(`Port ${port} ${why}. Choose another with --port, or leave --port out.`);
  }
}

export const serve: Subcommand = {
  usage: '[--port N] [--host H]',
  summary: 'Serves the game to your browser. This is the default command.',
  details: ['To play on a phone on the same network, use --host 0.0.0.0.'],
  options: ['port', 'host'],
  operands: [0, 0],
  async run(terminal, _, { port, host = '127.0.0.1' }): Promise<void> {
    if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65535)) {
      throw new UsageError(`--port must be a number from 0 to 65535, not ${quote(port)}.`);
    }
    // Node would take an empty host to mean every address.
    if (!host.trim()) throw new UsageError('--host needs a value.');
    const { site, signal } = terminal.environment;
    if (!existsSync(join(site, 'index.html'))) throw new InputError('The game is not built. Run "npm run build".');

    const server = createServer(staticFileHandler(site));
    await listen(server, host, port === undefined ? DEFAULT_PORTS : [Number(port)]);
    signal?.addEventListener('abort', () => server.close().closeAllConnections());
    terminal.print(
      ...describeAddresses(host, server.address() as AddressInfo, networkInterfaces),
      'Press Ctrl+C to stop.',
    );
    await once(server, 'close');
  },
};
