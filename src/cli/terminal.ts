import type { Readable } from 'node:stream';
import { safeText } from '../quest/text.ts';

interface Sink {
  write(text: string): unknown;
  readonly columns?: number;
}

/** All that the commands know of the process, so that tests can run them in their own. */
export interface Host {
  readonly stdin: () => Readable & { readonly isTTY?: boolean };
  readonly stdout: Sink;
  readonly stderr: Sink;
  /** The folder of the built site. */
  readonly site: string;
  /** Stops a server. Without it, one runs until the process ends. */
  readonly signal?: AbortSignal;
}

const WIDEST_PROSE = 80;

/** Text from outside, on one line and with nothing in it that a terminal would obey. */
export function printable(text: string): string {
  return safeText(text, '\ufffd');
}

/** The one way out for text. Whatever a file, a link, a path or a seed holds, only plain lines pass. */
export class Terminal {
  constructor(readonly host: Host) {}

  print(...lines: readonly string[]): void {
    this.host.stdout.write(`${lines.map(printable).join('\n')}\n`);
  }

  warn(...lines: readonly string[]): void {
    this.host.stderr.write(`${lines.map(printable).join('\n')}\n`);
  }

  /** A paragraph, wrapped if a person is reading it. */
  say(text: string): void {
    const { columns } = this.host.stdout;
    if (!columns) {
      this.print(text);
      return;
    }
    const width = Math.max(20, Math.min(columns, WIDEST_PROSE) - 1);
    for (const [line] of text.matchAll(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, 'g'))) this.print(line);
  }

  /** One line of JSON. Escapes keep every value exact, and harmless. */
  json(value: unknown): void {
    const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
    this.print(JSON.stringify(value).replace(/[^ -~]/gu, (char) => (printable(char) === char ? char : escaped(char))));
  }
}
