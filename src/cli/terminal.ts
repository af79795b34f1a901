import type { Readable } from 'node:stream';
import { safeText } from '../quest/safe-text.ts';

interface Output {
  write(text: string): unknown;
  readonly columns?: number;
}

/** What the commands use of the process. Tests pass their own. */
export interface Environment {
  readonly stdin: () => Readable & { readonly isTTY?: boolean };
  readonly stdout: Output;
  readonly stderr: Output;
  /** The folder of the built site. */
  readonly site: string;
  /** Stops a server. Without it, one runs until the process ends. */
  readonly signal?: AbortSignal;
}

const MAX_LINE_WIDTH = 80;

/** Untrusted text, on one line and with no control characters. */
export function printable(text: string): string {
  return safeText(text, '\ufffd');
}

/** All output goes through here, so that no file, link, path or seed can send control codes to the terminal. */
export class Terminal {
  constructor(readonly environment: Environment) {}

  print(...lines: readonly string[]): void {
    this.environment.stdout.write(`${lines.map(printable).join('\n')}\n`);
  }

  warn(...lines: readonly string[]): void {
    this.environment.stderr.write(`${lines.map(printable).join('\n')}\n`);
  }

  /** Wraps the text if the output is a terminal. */
  paragraph(text: string): void {
    const { columns } = this.environment.stdout;
    if (!columns) {
      this.print(text);
      return;
    }
    const width = Math.max(20, Math.min(columns, MAX_LINE_WIDTH) - 1);
    for (const [line] of text.matchAll(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, 'g'))) this.print(line);
  }

  /** One line of JSON. Control characters are escaped, so values stay exact. */
  json(value: unknown): void {
    const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
    this.print(JSON.stringify(value).replace(/[^ -~]/gu, (char) => (printable(char) === char ? char : escaped(char))));
  }
}
