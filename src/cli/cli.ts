import { version } from '../../package.json';
import { InputError } from '../quest/input-error.ts';
import { quote } from '../quest/safe-text.ts';
import { bundle } from './commands/bundle.ts';
import { check } from './commands/check.ts';
import { daily } from './commands/daily.ts';
import { generate } from './commands/generate.ts';
import { link } from './commands/link.ts';
import { list } from './commands/list.ts';
import { odds } from './commands/odds.ts';
import { play } from './commands/play.ts';
import { replay } from './commands/replay.ts';
import { run } from './commands/run.ts';
import { serve } from './commands/serve.ts';
import { show } from './commands/show.ts';
import { solve } from './commands/solve.ts';
import { OPTIONS, parseArguments, type Subcommand, UsageError } from './subcommand.ts';
import { type Environment, Terminal } from './terminal.ts';

const PROGRAM = 'ring-and-fountain';
const COMMANDS = new Map<string, Subcommand>(
  Object.entries({ serve, play, run, list, show, replay, solve, odds, check, link, bundle, generate, daily }),
);
const QUEST_HELP = 'QUEST is a built-in id (see "list"), a file, a quest link, or - for standard input.';

function usageOf(name: string, { usage }: Subcommand): string {
  return `Usage: ${PROGRAM} ${name} ${usage}`;
}

function generalHelp(): string[] {
  return [
    'Ring & Fountain, a turn-based tile adventure.',
    '',
    `Usage: ${PROGRAM} [COMMAND] [ARGUMENTS]`,
    '',
    ...Array.from(COMMANDS, ([name, { usage, summary }]) => [`  ${name} ${usage}`, `      ${summary}`]).flat(),
    '',
    QUEST_HELP,
    '--help after a command tells more, and --version prints the version.',
    'Exit status: 0 done, 1 unusable input, 2 wrong usage.',
  ];
}

function helpFor(name: string, command: Subcommand): string[] {
  const options = [...command.options, 'help' as const].map((option) => OPTIONS[option]);
  const width = Math.max(...options.map(({ label }) => label.length));
  return [
    usageOf(name, command),
    '',
    command.summary,
    ...(command.details ?? []),
    ...(command.usage.includes('QUEST') ? [QUEST_HELP] : []),
    '',
    ...options.map(({ label, help }) => `  ${label.padEnd(width)}  ${help}`),
  ];
}

/** Runs one command line, and gives its exit status. */
export async function runCli(args: readonly string[], environment: Environment): Promise<0 | 1 | 2> {
  const terminal = new Terminal(environment);
  const [first = 'serve', topic] = args;
  if (['--version', '-v', '-V'].includes(first)) {
    terminal.print(version);
    return 0;
  }
  if (['--help', '-h', 'help'].includes(first)) {
    if (topic && COMMANDS.has(topic)) return runCli([topic, '--help'], environment);
    terminal.print(...generalHelp());
    return 0;
  }
  const [name = first, ...rest] = first.startsWith('-') ? ['serve', ...args] : args;
  const command = COMMANDS.get(name);
  if (!command) {
    terminal.warn(`Unknown command ${quote(name)}. Use ${[...COMMANDS.keys()].join(', ')}, or --help.`);
    return 2;
  }
  try {
    const { operands, options } = parseArguments(command, rest);
    if (options.help) terminal.print(...helpFor(name, command));
    else await command.run(terminal, operands, options);
    return 0;
  } catch (error) {
    if (error instanceof UsageError) {
      terminal.warn(error.message, usageOf(name, command));
      return 2;
    }
    terminal.warn(...(error instanceof InputError ? error.message : `${PROGRAM} failed: ${error}`).split('\n'));
    return 1;
  }
}
