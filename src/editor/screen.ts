import type { Square } from '../engine/squares.ts';
import { locate } from '../quest/layout.ts';
import { h } from '../ui/kit/dom.ts';
import { isShown } from '../ui/kit/focus.ts';
import { type Commands, MapBar, QuestBar } from './bars.ts';
import { Brush } from './brush.ts';
import { Easel } from './easel.ts';
import { listenToGestures } from './gestures.ts';
import type { Judge } from './judge.ts';
import { listenToKeys } from './keys.ts';
import type { Manuscript, Revision } from './manuscript.ts';
import { Palette } from './palette.ts';
import { type Finding, type Report, reportOn } from './report.ts';
import { Slip } from './slip.ts';
import { placeAt } from './source.ts';
import { type Spot, TextPane } from './text-pane.ts';

/** In characters. A longer text is read when the typing pauses, and a shorter one at every key. */
const LONG_TEXT = 4000;
const TYPING_PAUSE_MS = 200;
/** The stylesheet has the same condition. */
const SIDE_BY_SIDE = '(min-width: 900px) and (min-height: 560px)';

/** The editor's screen: it keeps the picture, the text and the verdict in step with the manuscript. */
export class EditorScreen {
  readonly element: HTMLElement;
  readonly slip: Slip;
  readonly #manuscript: Manuscript;
  readonly #judge: Judge;
  readonly #easel: Easel;
  readonly #palette: Palette;
  readonly #pane: TextPane;
  readonly #questBar: QuestBar;
  readonly #mapBar: MapBar;
  #lastFocus: HTMLElement | null = null;
  #reading: number | undefined;

  constructor(
    manuscript: Manuscript,
    judge: Judge,
    atlas: HTMLImageElement,
    given: Omit<Commands, 'toggleText'> & { watch(): void },
  ) {
    const commands = { ...given, toggleText: (): void => this.#showText(!isShown(this.#pane.element)) };
    const easel = new Easel(manuscript, atlas);
    const brush = new Brush(manuscript, easel);
    this.#manuscript = manuscript;
    this.#judge = judge;
    this.#easel = easel;
    this.#palette = new Palette(brush, atlas);
    this.#pane = new TextPane(manuscript);
    this.#questBar = new QuestBar(manuscript, commands);
    this.#mapBar = new MapBar(manuscript, easel, commands);
    this.slip = new Slip(commands.watch, (finding) => this.#goTo(finding));
    const side = h('div', { class: 'side' }, this.#pane.element, this.slip.list);
    const parts = [this.#questBar, this.#mapBar, this.#palette, easel, this.slip].map(({ element }) => element);
    this.element = h('main', { id: 'editor' }, ...parts, side);

    this.element.addEventListener('focusin', ({ target }) => {
      this.#lastFocus = target as HTMLElement;
    });
    listenToGestures(easel, brush);
    listenToKeys(easel, brush, manuscript);
    brush.onChoose = (): void => {
      this.#palette.refresh();
      easel.element.dataset.tool = brush.tool;
    };
    easel.onPoint = (square): void => this.#pane.point(square && this.#spotOf(square));
    this.#pane.onCaret = (spot): void => this.#followCaret(spot);
    judge.onChange = (): void => this.#showReport();
    judge.onProgress = (fraction): void => this.slip.showProgress(fraction);
    manuscript.subscribe((revision) => this.#follow(revision));
    const wide = matchMedia(SIDE_BY_SIDE);
    wide.addEventListener('change', () => this.#showText(wide.matches));
    this.#showText(wide.matches);
  }

  get report(): Report {
    return reportOn(this.#manuscript.source, this.#judge.judgement);
  }

  /** Gives the focus back to whatever had it, or else to the map. */
  focus(): void {
    const choices = [this.#lastFocus, this.#easel.element, this.#mapBar.textToggle];
    choices.find((each) => each && isShown(each))?.focus();
  }

  refresh(): void {
    clearTimeout(this.#reading);
    this.#reading = undefined;
    this.#easel.refresh();
    this.#palette.autotile(this.#easel.look);
    this.#questBar.refresh();
    this.#mapBar.refresh();
    this.#judge.consider(this.#manuscript.source.quest);
    this.#showReport();
  }

  #follow(revision: Revision): void {
    this.#pane.refresh(revision === 'opened');
    if (revision === 'opened' || revision === 'turned') {
      this.#easel.point(null);
      this.#easel.camera.fit();
    }
    if (!this.#pane.hasFocus) this.#revealInText(revision);
    if (revision !== 'typed' || this.#manuscript.text.length < LONG_TEXT) {
      this.refresh();
      return;
    }
    clearTimeout(this.#reading);
    this.#reading = window.setTimeout(() => {
      this.refresh();
      if (this.#pane.hasFocus) this.#followCaret(this.#pane.caret);
    }, TYPING_PAUSE_MS);
  }

  #revealInText(revision: Revision): void {
    const { cursor } = this.#easel;
    const { headerLine, rowLines = [] } = this.#manuscript.areaLayout ?? {};
    if (revision === 'turned') this.#pane.reveal(headerLine ?? 1, rowLines.at(-1));
    else if (revision === 'edited' && cursor) this.#pane.reveal(rowLines[cursor.row - 1] ?? 1);
  }

  #showReport(): void {
    const { report } = this;
    this.slip.show(report, Boolean(this.#judge.judgement.verdict?.actions));
    this.#easel.mark(report.findings);
    this.#pane.mark(report.findings);
  }

  #showText(shown: boolean): void {
    this.element.classList.toggle('with-text', shown);
    this.#mapBar.textToggle.setAttribute('aria-pressed', String(shown));
  }

  #spotOf(square: Square): Spot {
    return locate(this.#manuscript.source.layout.areas, { ...square, area: this.#manuscript.area });
  }

  #followCaret({ line, column }: Spot): void {
    if (this.#reading !== undefined) return;
    const place = placeAt(this.#manuscript.source, line ?? 0, column ?? 1);
    if (!place) {
      this.#easel.point(null);
      return;
    }
    this.#manuscript.turnTo(place.area);
    this.#easel.goTo(place);
  }

  /** To its square if it has one and the map is in view, and otherwise to its line. */
  #goTo(finding: Finding): void {
    const { at } = finding;
    const onMap = at !== undefined && isShown(this.#easel.element);
    if (at) {
      this.#manuscript.turnTo(at.area);
      this.#easel.goTo(at);
    }
    if (onMap) this.#easel.element.focus();
    else this.#showText(true);
    this.#pane.select(finding, !onMap);
  }
}
