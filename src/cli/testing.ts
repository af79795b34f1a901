import { Readable } from 'node:stream';
import { runCli } from './cli.ts';

/** Runs a command line in this process. A string is parted at its spaces. */
export async function cli(args, input = '', host = {}) {
  const result = { out: '', err: '', status: 0 };
  const sink = (name) => ({
    write(text) {
      result[name] += text;
    },
  });
  result.status = await runCli(Array.isArray(args) ? args : args.split(' '), {
    stdin: () => Readable.from([Buffer.from(input)]),
    stdout: sink('out'),
    stderr: sink('err'),
    site: '',
    ...host,
  });
  return result;
}

export const jsonLines = ({ out }) =>
  out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
