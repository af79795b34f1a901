import { locate } from '../quest/layout.ts';
import { h } from '../ui/kit/dom.ts';
import { isShown } from '../ui/kit/focus.ts';
import { MapCanvas } from './canvas/map-canvas.ts';
import { type CheckResult, checkResultOf, type Diagnostic, marksOf } from './model/check-result.ts';
import { placeAt } from './model/parsed-text.ts';
import type { DocumentChange, QuestDocument } from './model/quest-document.ts';
import type { SolverRunner } from './model/solver-runner.ts';
import { Tools } from './model/tools.ts';
import { MendButton } from './panels/legend-dialog.ts';
import { Palette } from './panels/palette.ts';
import { TextPanel, type TextPosition } from './panels/text-panel.ts';
import { MapToolbar, QuestToolbar, type ToolbarCommands } from './panels/toolbars.ts';
import { VerdictPanel } from './panels/verdict-panel.ts';
import { connectTools } from './tool-wiring.ts';

/** In characters. A longer text is parsed when the typing pauses, and a shorter one at every key. */
const LONG_TEXT = 4000;
const TYPING_PAUSE_MS = 200;
/** The stylesheet has the same condition. */
const WIDE_SCREEN = '(min-width: 900px) and (min-height: 560px)';

/** The editor's screen: it keeps the map, the text and the verdict in step with the document. */
export class EditorScreen {
  readonly element: HTMLElement;
  readonly verdictPanel: VerdictPanel;
  readonly #doc: QuestDocument;
  readonly #solverRunner: SolverRunner;
  readonly #mapCanvas: MapCanvas;
  readonly #palette: Palette;
  readonly #mendButton: MendButton;
  readonly #textPanel: TextPanel;
  readonly #questToolbar: QuestToolbar;
  readonly #mapToolbar: MapToolbar;
  #lastFocus: HTMLElement | null = null;
  /** Set while a long text is waiting to be parsed. */
  #parseTimer: number | undefined;

  constructor(
    doc: QuestDocument,
    solverRunner: SolverRunner,
    atlas: ImageBitmap,
    outerCommands: Omit<ToolbarCommands, 'toggleText'> & { watch(): void },
  ) {
    const commands = { ...outerCommands, toggleText: (): void => this.#showText(!isShown(this.#textPanel.element)) };
    const mapCanvas = new MapCanvas(doc, atlas);
    const tools = new Tools(doc);
    this.#doc = doc;
    this.#solverRunner = solverRunner;
    this.#mapCanvas = mapCanvas;
    this.#palette = new Palette(tools.brush, atlas);
    this.#textPanel = new TextPanel(doc);
    this.#questToolbar = new QuestToolbar(doc, commands);
    this.#mapToolbar = new MapToolbar(doc, mapCanvas, commands);
    this.#mendButton = new MendButton(doc, atlas);
    this.verdictPanel = new VerdictPanel(this.#mendButton.element, commands.watch, (diagnostic) =>
      this.#goToDiagnostic(diagnostic),
    );
    const textColumn = h('div', { class: 'text-column' }, this.#textPanel.element, this.verdictPanel.problemList);
    const parts = [this.#questToolbar, this.#mapToolbar, this.#palette, mapCanvas, this.verdictPanel].map(
      ({ element }) => element,
    );
    this.element = h('main', { id: 'editor' }, ...parts, textColumn);

    this.element.addEventListener('focusin', ({ target }) => {
      this.#lastFocus = target as HTMLElement;
    });
    connectTools(this.element, doc, tools, mapCanvas, this.#palette);
    mapCanvas.onCursorMove = (): void => this.#markCursorInText();
    this.#textPanel.onCaret = (position): void => this.#followCaret(position);
    solverRunner.onChange = (): void => this.#showCheckResult();
    solverRunner.onProgress = (fraction): void => this.verdictPanel.showProgress(fraction);
    doc.subscribe((change) => this.#onDocumentChange(change));
    const wide = matchMedia(WIDE_SCREEN);
    wide.addEventListener('change', () => this.#showText(wide.matches));
    this.#showText(wide.matches);
  }

  get checkResult(): CheckResult {
    return checkResultOf(this.#doc.parsed, this.#solverRunner.answers);
  }

  /** Gives the focus back to whatever had it, or else to the map. */
  focus(): void {
    const choices = [this.#lastFocus, this.#mapCanvas.element, this.#mapToolbar.textToggle];
    choices.find((each) => each && isShown(each))?.focus();
  }

  refresh(): void {
    clearTimeout(this.#parseTimer);
    this.#parseTimer = undefined;
    this.#mapCanvas.refresh();
    this.#markCursorInText();
    this.#palette.setLook(this.#mapCanvas.look);
    this.#questToolbar.refresh();
    this.#mapToolbar.refresh();
    this.#mendButton.refresh();
    this.#solverRunner.check(this.#doc.parsed.quest);
    this.#showCheckResult();
  }

  #onDocumentChange(change: DocumentChange): void {
    this.#textPanel.refresh(change === 'opened');
    if (change === 'opened' || change === 'area-selected') {
      this.#mapCanvas.setCursor(null);
      this.#mapCanvas.camera.fit();
    }
    if (change !== 'typed' || this.#doc.text.length < LONG_TEXT) {
      this.#refreshAfter(change);
      return;
    }
    this.#textPanel.showMapCursor(null);
    clearTimeout(this.#parseTimer);
    this.#parseTimer = window.setTimeout(() => this.#refreshAfter(change), TYPING_PAUSE_MS);
  }

  /** Text can be typed with no key released, as by a paste from a menu, so the map's cursor follows the caret here. */
  #refreshAfter(change: DocumentChange): void {
    this.refresh();
    // After the refresh, since a new list of problems takes room from the text.
    if (!this.#textPanel.hasFocus) this.#revealInText(change);
    else if (change === 'typed') this.#followCaret(this.#textPanel.caret);
  }

  #revealInText(change: DocumentChange): void {
    const { cursor } = this.#mapCanvas;
    const { headerLine, rowLines = [] } = this.#doc.areaLayout ?? {};
    if (change === 'area-selected') this.#textPanel.reveal(headerLine ?? 1, rowLines.at(-1));
    else if (change === 'edited' && cursor) this.#textPanel.reveal(rowLines[cursor.row - 1] ?? 1);
  }

  #showCheckResult(): void {
    const { checkResult } = this;
    this.verdictPanel.show(checkResult, Boolean(this.#solverRunner.answers.verdict?.actions));
    this.#mapCanvas.showDiagnostics(marksOf(checkResult));
    this.#textPanel.showDiagnostics(checkResult.diagnostics);
  }

  #showText(shown: boolean): void {
    this.element.classList.toggle('with-text', shown);
    this.#mapToolbar.textToggle.setAttribute('aria-pressed', String(shown));
  }

  /** An edit can move the cursor's square in the text, or take it off the map. */
  #markCursorInText(): void {
    const { cursor } = this.#mapCanvas;
    this.#textPanel.showMapCursor(cursor && locate(this.#doc.parsed.layout.areas, { ...cursor, area: this.#doc.area }));
  }

  #followCaret({ line, column }: TextPosition): void {
    if (this.#parseTimer !== undefined) return;
    const place = placeAt(this.#doc.parsed, line ?? 0, column ?? 1);
    if (!place) {
      this.#mapCanvas.setCursor(null);
      return;
    }
    this.#doc.selectArea(place.area);
    this.#mapCanvas.goTo(place);
  }

  /** Goes to its square if it has one and the map is in view, and otherwise to its line. */
  #goToDiagnostic(diagnostic: Diagnostic): void {
    const { at } = diagnostic;
    const onMap = at !== undefined && isShown(this.#mapCanvas.element);
    if (at) {
      this.#doc.selectArea(at.area);
      this.#mapCanvas.goTo(at);
    }
    if (onMap) this.#mapCanvas.element.focus();
    else this.#showText(true);
    this.#textPanel.select(diagnostic, !onMap);
  }
}
