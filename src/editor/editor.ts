// Wires the quest editor together. It is built on the first visit, and keeps its history for as long as the tab lives.

import type { Quest } from '../engine/quest.ts';
import { labelOf } from '../input/bindings.ts';
import { CUSTOM } from '../quest/load.ts';
import type { App } from '../session/app.ts';
import type { Offer } from '../session/session.ts';
import { WORKER_CLIENT } from '../session/solver-client.ts';
import { rememberDraft } from '../ui/browser/history-entries.ts';
import { closeDialogs, topDialog } from '../ui/kit/dialog.ts';
import { byId } from '../ui/kit/dom.ts';
import { loadAtlas } from '../ui/kit/load-atlas.ts';
import { mode, setMode } from '../ui/kit/mode.ts';
import { explain, runOrWarn } from '../ui/kit/notices.ts';
import { EditorScreen } from './editor-screen.ts';
import { DraftStore } from './model/draft-store.ts';
import { playDraft, watchSolution } from './model/play.ts';
import { QuestDocument } from './model/quest-document.ts';
import { SolverRunner } from './model/solver-runner.ts';
import { openDraftsDialog } from './panels/drafts-dialog.ts';
import { importFile } from './panels/import.ts';
import type { PackEditorOptions } from './panels/pack-dialog.ts';
import { downloadQuestAsGame, shareQuest } from './panels/share.ts';
import './styles/layout.css';
import './styles/toolbars.css';
import './styles/map-canvas.css';
import './styles/palette.css';
import './styles/verdict-panel.css';
import './styles/selection-bar.css';
import './styles/text-panel.css';
import './styles/dialogs.css';

const isEditorShown = (): boolean => mode() === 'editor';

/** The document's undo replaces the text box's own, which does not know about painting. */
function listenForUndo(doc: QuestDocument, screen: HTMLElement): void {
  window.addEventListener('keydown', (event) => {
    if (!isEditorShown() || topDialog() || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    const label = labelOf(event);
    if (label !== 'z' && (label !== 'y' || event.metaKey)) return;
    event.preventDefault();
    if (label === 'y' || event.shiftKey) doc.redo();
    else doc.undo();
  });
  screen.addEventListener('beforeinput', (event) => {
    if (!event.inputType.startsWith('history')) return;
    event.preventDefault();
    if (event.inputType === 'historyUndo') doc.undo();
    else doc.redo();
  });
}

function listenForDrops(options: PackEditorOptions): void {
  const hasFile = ({ dataTransfer }: DragEvent): boolean =>
    isEditorShown() && Boolean(dataTransfer?.types.includes('Files'));
  window.addEventListener('dragover', (event) => hasFile(event) && event.preventDefault());
  window.addEventListener('drop', (event) => {
    const file = hasFile(event) && event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    runOrWarn(importFile(options, file));
  });
}

/** Makes sure that a waiting save, and the undo history, are stored before the page goes or the editor is left. */
function saveBeforeLeaving({ session, stores }: App, draftStore: DraftStore): void {
  const onBeforeUnload = (event: Event): void => {
    draftStore.flush();
    if (stores.device.trouble) event.preventDefault();
  };
  draftStore.onSaveState = (isWaiting): void => {
    // Only while it is needed, since this listener keeps a page out of some browsers' Back cache.
    window[isWaiting ? 'addEventListener' : 'removeEventListener']('beforeunload', onBeforeUnload);
    if (isEditorShown()) rememberDraft(draftStore.id);
  };
  session.subscribe(() => draftStore.flush());
  window.addEventListener('blur', () => draftStore.flush());
  // A phone may discard a hidden tab with no further event.
  document.addEventListener('visibilitychange', () => document.hidden && draftStore.keepHistory());
  window.addEventListener('pagehide', () => draftStore.keepHistory());
}

/** Returns the function that shows the editor. */
function createEditor(app: App, atlas: ImageBitmap, draftBeforeReload?: string): () => void {
  const { session, starter, stores } = app;
  const doc = new QuestDocument();
  const draftStore = new DraftStore(stores, doc);
  doc.subscribe(() => rememberDraft(draftStore.id));
  const solverRunner = new SolverRunner(WORKER_CLIENT, explain);

  const show = (): void => {
    if (session.activeGame) session.open(null);
    setMode('editor');
    document.title = 'Quest editor · Ring & Fountain';
    draftStore.resume(draftBeforeReload);
    rememberDraft(draftStore.id);
    screen.refresh();
    screen.focus();
  };
  const back: Offer = { label: 'Back to editor', key: 'F2', run: show };
  /** Runs a command that needs a quest without errors, or else lists the errors. */
  const withValidQuest = (run: (quest: Quest) => void): void => {
    closeDialogs();
    screen.refresh();
    const { quest } = doc.parsed;
    if (quest) run(quest);
    else screen.verdictPanel.openProblems('Problems to mend');
  };
  const playtest = (): void => withValidQuest((quest) => starter.playtest({ id: CUSTOM, quest }, back));
  const screen = new EditorScreen(doc, solverRunner, atlas, {
    playtest,
    watch: () =>
      withValidQuest(
        (quest) => solverRunner.answers.verdict && watchSolution(app, quest, solverRunner.answers.verdict, back),
      ),
    share: () => withValidQuest(() => shareQuest(doc.parsed, screen.checkResult)),
    downloadGame: () => withValidQuest(() => downloadQuestAsGame(doc.parsed, screen.checkResult)),
    openDrafts: () =>
      openDraftsDialog({
        app,
        back,
        store: stores.device,
        draftStore,
        atlas,
        play: (id, quest) => runOrWarn(playDraft(app, id, quest, back)),
      }),
    leave: () => session.open(null),
  });
  byId('play-screen').after(screen.element);
  // A game needs the worker for its hints.
  session.subscribe(({ type }) => type === 'opened' && solverRunner.stop());

  const onKey = (event: KeyboardEvent): void => {
    const hasModifier = event.ctrlKey || event.metaKey;
    const isPlaytestKey = !event.altKey && (hasModifier ? event.key === 'Enter' : event.key === 'F2');
    if (!isPlaytestKey || !(isEditorShown() || session.activeGame?.back === back)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) (isEditorShown() ? playtest : show)();
  };
  window.addEventListener('keydown', onKey, true);
  listenForUndo(doc, screen.element);
  listenForDrops({ app, draftStore, back });
  saveBeforeLeaving(app, draftStore);
  return show;
}

let showEditor: (() => void) | undefined;

export async function openEditor(app: App, draftBeforeReload?: string): Promise<void> {
  const atlas = await app.session.unlessSuperseded(loadAtlas());
  showEditor ??= createEditor(app, atlas, draftBeforeReload);
  showEditor();
}
