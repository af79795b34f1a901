// Wires the quest editor together. It is built on the first visit, and keeps its history for as long as the tab lives.

import type { Quest } from '../engine/quest.ts';
import { labelOf } from '../input/bindings.ts';
import { CUSTOM } from '../quest/load.ts';
import type { App } from '../session/app.ts';
import type { Offer } from '../session/session.ts';
import { leaveTitle } from '../ui/browser/address.ts';
import { closeDialogs, topDialog } from '../ui/kit/dialog.ts';
import { byId } from '../ui/kit/dom.ts';
import { loadAtlas } from '../ui/kit/load-atlas.ts';
import { mode, setMode } from '../ui/kit/mode.ts';
import { runOrWarn } from '../ui/kit/notices.ts';
import { Desk } from './desk.ts';
import { playDraft, shareQuest, watchSolution } from './errands.ts';
import { Judge } from './judge.ts';
import { openLibrary } from './library.ts';
import { Manuscript } from './manuscript.ts';
import { EditorScreen } from './screen.ts';
import { openFile } from './starts.ts';
import './styles/layout.css';
import './styles/parts.css';
import './styles/text.css';
import './styles/dialogs.css';

const isUp = (): boolean => mode() === 'editor';

/** The manuscript's history stands in for the text box's own, which knows nothing of painting. */
function listenForUndo(manuscript: Manuscript, screen: HTMLElement): void {
  window.addEventListener('keydown', (event) => {
    if (!isUp() || topDialog() || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    const label = labelOf(event);
    if (label !== 'z' && (label !== 'y' || event.metaKey)) return;
    event.preventDefault();
    if (label === 'y' || event.shiftKey) manuscript.redo();
    else manuscript.undo();
  });
  screen.addEventListener('beforeinput', (event) => {
    if (!event.inputType.startsWith('history')) return;
    event.preventDefault();
    if (event.inputType === 'historyUndo') manuscript.undo();
    else manuscript.redo();
  });
}

function listenForDrops(desk: Desk): void {
  const hasFile = ({ dataTransfer }: DragEvent): boolean => isUp() && Boolean(dataTransfer?.types.includes('Files'));
  window.addEventListener('dragover', (event) => hasFile(event) && event.preventDefault());
  window.addEventListener('drop', (event) => {
    const file = hasFile(event) && event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    runOrWarn(openFile(desk, file));
  });
}

/** Returns the function that shows the editor. */
function build(app: App, atlas: HTMLImageElement): () => void {
  const { session, starter, stores } = app;
  const manuscript = new Manuscript();
  const desk = new Desk(stores, manuscript);
  const judge = new Judge();

  const show = (): void => {
    if (session.activeGame) session.open(null);
    leaveTitle();
    setMode('editor');
    document.title = 'Quest editor · Ring & Fountain';
    desk.resume();
    screen.refresh();
    screen.focus();
  };
  const back: Offer = { label: 'Back to editor', key: 'F2', run: show };
  const ifSound = (run: (quest: Quest) => void): void => {
    closeDialogs();
    screen.refresh();
    const { quest } = manuscript.source;
    if (quest) run(quest);
    else screen.slip.openProblems('Problems to mend');
  };
  const playtest = (): void => ifSound((quest) => starter.playtest({ id: CUSTOM, quest }, back));
  const screen = new EditorScreen(manuscript, judge, atlas, {
    playtest,
    watch: () =>
      ifSound((quest) => judge.judgement.verdict && watchSolution(app, quest, judge.judgement.verdict, back)),
    share: () => ifSound(() => shareQuest(manuscript.source, screen.report)),
    library: () =>
      openLibrary({ store: stores.device, desk, atlas, play: (id, quest) => playDraft(app, id, quest, back) }),
    leave: () => session.open(null),
  });
  byId('play-screen').after(screen.element);
  // A game needs the worker for its hints.
  session.subscribe(({ type }) => type === 'opened' && judge.rest());

  const onKey = (event: KeyboardEvent): void => {
    const command = event.ctrlKey || event.metaKey;
    const isTheKey = !event.altKey && (command ? event.key === 'Enter' : event.key === 'F2');
    if (!isTheKey || !(isUp() || session.activeGame?.back === back)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) (isUp() ? playtest : show)();
  };
  window.addEventListener('keydown', onKey, true);
  // With storage full or blocked, the draft is in memory alone.
  window.addEventListener('beforeunload', (event) => stores.device.holding && event.preventDefault());
  listenForUndo(manuscript, screen.element);
  listenForDrops(desk);
  return show;
}

let show: (() => void) | undefined;

export async function openEditor(app: App): Promise<void> {
  const atlas = await app.session.unlessSuperseded(loadAtlas());
  show ??= build(app, atlas);
  show();
}
