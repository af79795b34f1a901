import { Readable } from 'node:stream';
import { runCli } from './cli.ts';

/** Runs a command line in this process. A string is split at its spaces. */
export async function cli(args, input = '', environment = {}) {
  const result = { out: '', err: '', status: 0 };
  const output = (name) => ({
    write(text) {
      result[name] += text;
    },
  });
  result.status = await runCli(Array.isArray(args) ? args : args.split(' '), {
    stdin: () => Readable.from([Buffer.from(input)]),
    stdout: output('out'),
    stderr: output('err'),
    site: '',
    ...environment,
  });
  return result;
}

export const jsonLines = ({ out }) =>
  out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
