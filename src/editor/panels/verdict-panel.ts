import { capital, count } from '../../text/names.ts';
import { openDialog } from '../../ui/kit/dialog.ts';
import { button, fill, h, setText, visuallyHidden } from '../../ui/kit/dom.ts';
import { icon } from '../../ui/kit/icons.ts';
import type { CheckResult, Diagnostic } from '../model/check-result.ts';
import { type EditorIconName, editorIcon } from './icons.ts';

const BADGE_ICONS: Readonly<Record<CheckResult['status'] | Diagnostic['severity'], EditorIconName>> = {
  winnable: 'tick',
  unwinnable: 'cross',
  invalid: 'cross',
  unknown: 'query',
  checking: 'dots',
  error: 'cross',
  warning: 'alert',
  note: 'info',
  tip: 'query',
};

function badge(kind: keyof typeof BADGE_ICONS): HTMLElement {
  return h('span', { class: `status-badge ${kind}` }, editorIcon(BADGE_ICONS[kind]));
}

function listItems(diagnostics: readonly Diagnostic[], goTo: (diagnostic: Diagnostic) => void): HTMLElement[] {
  return diagnostics.map((diagnostic) => {
    const { severity, line, message, square } = diagnostic;
    const text = h(
      'span',
      {},
      visuallyHidden(`${capital(severity)}. `),
      line !== null && h('b', {}, `Line ${line} `),
      message,
      square ? h('b', {}, ` (${square})`) : null,
    );
    const content = [badge(severity), text];
    return h('li', {}, line === null ? h('p', {}, ...content) : button(content, () => goTo(diagnostic)));
  });
}

function countOf(diagnostics: readonly Diagnostic[]): string {
  const tips = diagnostics.filter(({ severity }) => severity === 'tip').length;
  const problems = diagnostics.length - tips;
  return [problems > 0 && count(problems, 'problem'), tips > 0 && count(tips, 'tip')].filter(Boolean).join(' and ');
}

/** The verdict under the map, and the list of problems. */
export class VerdictPanel {
  readonly #statusBadge = h('span');
  readonly #summary = h('p', { role: 'status', tabindex: 0, 'aria-label': 'Verdict' });
  readonly #progress = h('progress', { 'aria-label': 'Search', hidden: true });
  readonly #watchButton: HTMLElement;
  readonly #problemCount = button(null, () => this.openProblems(), {
    class: 'problem-count',
    'aria-haspopup': 'dialog',
  });
  readonly element: HTMLElement;
  /** The screen puts this under the text. */
  readonly problemList = h('ul', { class: 'problem-list', tabindex: 0, 'aria-label': 'Problems' });
  readonly #goTo: (diagnostic: Diagnostic) => void;
  #status: CheckResult['status'] | undefined;
  #diagnostics: readonly Diagnostic[] = [];

  constructor(mendButton: HTMLElement, watch: () => void, goTo: (diagnostic: Diagnostic) => void) {
    this.#goTo = goTo;
    this.#watchButton = button([icon('play'), h('span', {}, 'Watch')], watch, {
      class: 'watch-button',
      'aria-label': 'Watch a solution',
    });
    const parts = [this.#statusBadge, this.#summary, mendButton, this.#problemCount, this.#watchButton, this.#progress];
    this.element = h('div', { class: 'verdict-panel' }, ...parts);
  }

  show({ status, summary, diagnostics }: CheckResult, hasSolution: boolean): void {
    if (status !== this.#status) fill(this.#statusBadge, badge(status));
    this.#status = status;
    setText(this.#summary, summary);
    this.#watchButton.hidden = !hasSolution;
    const [mostSevere] = diagnostics;
    this.#problemCount.hidden = !mostSevere;
    this.problemList.hidden = !mostSevere;
    // Building the same list again would take the focus from it.
    if (JSON.stringify(diagnostics) === JSON.stringify(this.#diagnostics)) return;
    this.#diagnostics = diagnostics;
    fill(this.problemList, ...listItems(diagnostics, this.#goTo));
    fill(this.#problemCount, mostSevere && badge(mostSevere.severity), `${diagnostics.length}`);
    this.#problemCount.setAttribute('aria-label', countOf(diagnostics));
  }

  showProgress(fraction: number | null): void {
    Object.assign(this.#progress, { hidden: fraction === null, value: fraction ?? 0 });
  }

  openProblems(title = this.#diagnostics[0]?.severity === 'tip' ? 'Tips' : 'Problems'): void {
    const items = listItems(this.#diagnostics, (diagnostic) => {
      dialog.close();
      this.#goTo(diagnostic);
    });
    const dialog = openDialog(title, [h('ul', { class: 'problem-list' }, ...items)]);
  }
}
