#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { runCli } from './cli.ts';

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` has closed the pipe, which is not an error.
    if (error.code === 'EPIPE') process.exit();
    if (stream === process.stdout) console.error(`Cannot write the output (${error.code}).`);
    process.exit(1);
  });
}

process.exitCode = await runCli(process.argv.slice(2), {
  // Only a command that reads its input may open it.
  stdin: () => process.stdin,
  stdout: process.stdout,
  stderr: process.stderr,
  site: fileURLToPath(new URL('../site', import.meta.url)),
});
