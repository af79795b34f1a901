import { capital, count } from '../text/names.ts';
import { openDialog } from '../ui/kit/dialog.ts';
import { button, fill, h, setText, visuallyHidden } from '../ui/kit/dom.ts';
import { icon } from '../ui/kit/icons.ts';
import { type GlyphName, glyph } from './glyphs.ts';
import type { Finding, Report } from './report.ts';

const SEALS: Readonly<Record<Report['standing'] | Finding['severity'], GlyphName>> = {
  winnable: 'tick',
  unwinnable: 'cross',
  broken: 'cross',
  unknown: 'query',
  checking: 'dots',
  error: 'cross',
  warning: 'alert',
  note: 'info',
};

function encodeLink(kind: keyof typeof SEALS): HTMLElement {
  return h('span', { class: `seal ${kind}` }, glyph(SEALS[kind]));
}

function itemsOf(findings: readonly Finding[], go: (finding: Finding) => void): HTMLElement[] {
  return findings.map((finding) => {
    const { severity, line, message } = finding;
    const words = h(
      'span',
      {},
      visuallyHidden(`${capital(severity)}. `),
      line !== null && h('b', {}, `Line ${line} `),
      message,
    );
    const content = [encodeLink(severity), words];
    return h('li', {}, line === null ? h('p', {}, ...content) : button(content, () => go(finding)));
  });
}

/** The verdict under the map, and the list of problems. */
export class Slip {
  readonly #encodeLink = h('span');
  readonly #summary = h('p', { role: 'status', tabindex: 0, 'aria-label': 'Verdict' });
  readonly #progress = h('progress', { 'aria-label': 'Search', hidden: true });
  readonly #watch: HTMLElement;
  readonly #problems = button(null, () => this.openProblems(), { class: 'problems', 'aria-haspopup': 'dialog' });
  readonly element: HTMLElement;
  readonly list = h('ul', { class: 'findings', tabindex: 0, 'aria-label': 'Problems' });
  readonly #go: (finding: Finding) => void;
  #findings: readonly Finding[] = [];

  constructor(watch: () => void, go: (finding: Finding) => void) {
    this.#go = go;
    this.#watch = button([icon('play'), h('span', {}, 'Watch')], watch, {
      class: 'watch',
      'aria-label': 'Watch a solution',
    });
    const parts = [this.#encodeLink, this.#summary, this.#problems, this.#watch, this.#progress];
    this.element = h('div', { class: 'verdict' }, ...parts);
  }

  show({ standing, summary, findings }: Report, watchable: boolean): void {
    fill(this.#encodeLink, encodeLink(standing));
    setText(this.#summary, summary);
    this.#watch.hidden = !watchable;
    const [gravest] = findings;
    this.#problems.hidden = !gravest;
    this.list.hidden = !gravest;
    // Building the same list again would take the focus from it.
    if (JSON.stringify(findings) === JSON.stringify(this.#findings)) return;
    this.#findings = findings;
    fill(this.list, ...itemsOf(findings, this.#go));
    fill(this.#problems, gravest && encodeLink(gravest.severity), `${findings.length}`);
    this.#problems.setAttribute('aria-label', count(findings.length, 'problem'));
  }

  showProgress(fraction: number | null): void {
    Object.assign(this.#progress, { hidden: fraction === null, value: fraction ?? 0 });
  }

  openProblems(title = 'Problems'): void {
    const items = itemsOf(this.#findings, (finding) => {
      dialog.close();
      this.#go(finding);
    });
    const dialog = openDialog(title, [h('ul', { class: 'findings' }, ...items)]);
  }
}
