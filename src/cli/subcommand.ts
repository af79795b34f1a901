import { parseArgs } from 'node:util';
import { quote } from '../quest/safe-text.ts';
import type { Terminal } from './terminal.ts';

/** The command line itself is wrong, whatever the files hold. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}

export const OPTIONS = {
  seed: { type: 'string', label: '--seed S', help: 'the seed of the dice, in place of any that the quest has' },
  json: { type: 'boolean', label: '--json', help: 'print JSON' },
  design: { type: 'boolean', label: '--design', help: 'also name the pieces that the quest could do without' },
  out: { type: 'string', label: '--out FILE', help: 'the HTML file to write' },
  port: { type: 'string', label: '--port N', help: 'the port; 0 takes any free one (default: 8080, or a free one)' },
  host: { type: 'string', label: '--host H', help: 'the address to listen on (default: 127.0.0.1)' },
  site: { type: 'string', label: '--site URL', help: 'the address of the game (default: http://127.0.0.1:8080/)' },
  difficulty: { type: 'string', label: '--difficulty D', help: 'easy, normal or hard (default: normal)' },
  series: {
    type: 'string',
    label: '--series N',
    help: '1, or 2 for puzzles with no dice and more pieces (default: 1)',
  },
  date: { type: 'string', label: '--date YYYY-MM-DD', help: 'the day (default: today, in UTC)' },
  help: { type: 'boolean', label: '--help', help: 'print this help' },
} as const;

type OptionName = keyof typeof OPTIONS;
export type Options = { [Name in OptionName]?: (typeof OPTIONS)[Name]['type'] extends 'string' ? string : boolean };

export interface Subcommand {
  /** What follows the command's name. */
  readonly usage: string;
  readonly summary: string;
  readonly details?: readonly string[];
  readonly options: readonly OptionName[];
  /** The fewest and the most operands. */
  readonly operands: readonly [number, number];
  /** Throws a UsageError or an InputError to fail. */
  run(terminal: Terminal, operands: readonly string[], options: Options): Promise<void> | void;
}

export function parseArguments(command: Subcommand, args: readonly string[]): { operands: string[]; options: Options } {
  // Strict parsing would turn down both the action `-1,5` and the seed in `--seed -x`, so the checks are made here.
  const { tokens } = parseArgs({
    args: args.map((arg) => (/^-\d/.test(arg) ? 'operand' : arg)),
    options: { ...OPTIONS, help: { type: 'boolean', short: 'h' } },
    strict: false,
    tokens: true,
  });
  const operands: string[] = [];
  const options: Record<string, string | boolean> = {};
  for (const token of tokens) {
    if (token.kind === 'positional') operands.push(args[token.index] as string);
    if (token.kind !== 'option') continue;
    const name = [...command.options, 'help' as const].find((known) => known === token.name);
    if (!name) throw new UsageError(`Unknown option ${quote(args[token.index] as string)}.`);
    const takesValue = OPTIONS[name].type === 'string';
    if (takesValue !== (token.value !== undefined)) {
      throw new UsageError(`--${name} ${takesValue ? 'needs a' : 'takes no'} value.`);
    }
    // In `--seed --json` the value was left out.
    if (token.inlineValue === false && Object.keys(OPTIONS).some((other) => token.value === `--${other}`)) {
      throw new UsageError(`--${name} needs a value.`);
    }
    options[name] = (token.inlineValue === false ? args[token.index + 1] : token.value) ?? true;
  }
  const [fewest, most] = command.operands;
  if (!options.help && operands.length < fewest) throw new UsageError(`${command.usage.match(/\w+/)} is missing.`);
  const extra = operands[most];
  if (!options.help && extra !== undefined) throw new UsageError(`Unexpected argument ${quote(extra)}.`);
  return { operands, options };
}
