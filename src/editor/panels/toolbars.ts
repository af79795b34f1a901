// The editor's two rows of controls: one for the quest, and one for the selected area.
import { openDialog } from '../../ui/kit/dialog.ts';
import { button, type Child, h } from '../../ui/kit/dom.ts';
import { icon } from '../../ui/kit/icons.ts';
import type { MapCanvas } from '../canvas/map-canvas.ts';
import type { QuestDocument } from '../model/quest-document.ts';
import { AreaTabs } from './area-tabs.ts';
import { openHelpDialog } from './help-dialog.ts';
import { editorIcon } from './icons.ts';
import { bindSetting, openSettingsDialog } from './settings-dialog.ts';
import { downloadQuest } from './share.ts';

export interface ToolbarCommands {
  openDrafts(): void;
  playtest(): void;
  share(): void;
  downloadGame(): void;
  toggleText(): void;
  leave(): void;
}

function iconButton(picture: Child, label: string, run: () => void): HTMLButtonElement {
  return button(picture, run, { class: 'square', 'aria-label': label, title: label });
}

/** The `disabled` attribute would drop the focus when the last step is undone. */
function setDisabled(control: HTMLElement, disabled: boolean): void {
  control.setAttribute('aria-disabled', String(disabled));
}

export class QuestToolbar {
  readonly element: HTMLElement;
  readonly refresh: () => void;

  constructor(doc: QuestDocument, commands: ToolbarCommands) {
    const title = h('input', { 'aria-label': 'Title', placeholder: 'Name your quest', autocomplete: 'off' });
    this.refresh = bindSetting(doc, 'title', title);
    const mainCommands = Object.entries({
      'My quests': commands.openDrafts,
      Settings: (): void => openSettingsDialog(doc),
      Download: (): void => downloadQuest(doc.parsed),
    });
    const openMenu = (): void => {
      const others = {
        'Download as a game': commands.downloadGame,
        Help: openHelpDialog,
        'Leave the editor': commands.leave,
      };
      const all = [...mainCommands, ...Object.entries(others)];
      const items = all.map(([label, run]) =>
        button(label, () => {
          dialog.close();
          run();
        }),
      );
      const dialog = openDialog('Quest editor', [h('div', { class: 'menu' }, ...items)]);
    };
    const playtestLabel = [icon('play'), h('span', {}, 'Play-test'), h('kbd', {}, 'F2')];
    this.element = h(
      'header',
      { class: 'toolbar quest-toolbar' },
      iconButton(icon('menu'), 'Menu', openMenu),
      h('h1', {}, 'Quest editor'),
      title,
      ...mainCommands.map(([label, run]) => button(label, run, { class: 'wide-only' })),
      button(playtestLabel, commands.playtest, {
        class: 'playtest',
        'aria-label': 'Play-test',
        'aria-keyshortcuts': 'F2',
      }),
      button('Share', commands.share, { class: 'primary' }),
    );
  }
}

export class MapToolbar {
  readonly element: HTMLElement;
  readonly textToggle: HTMLElement;
  readonly refresh: () => void;

  constructor(doc: QuestDocument, mapCanvas: MapCanvas, commands: ToolbarCommands) {
    const tabs = new AreaTabs(doc);
    const undo = iconButton(icon('undo'), 'Undo', () => doc.undo());
    const redo = iconButton(editorIcon('redo'), 'Redo', () => doc.redo());
    const zoomOut = iconButton(editorIcon('minus'), 'Zoom out', () => mapCanvas.zoom(-1));
    const zoomIn = iconButton(editorIcon('plus'), 'Zoom in', () => mapCanvas.zoom(1));
    for (const each of [zoomOut, zoomIn]) each.classList.add('zoom-button');
    this.textToggle = button('Text', commands.toggleText, { class: 'text-toggle' });
    this.element = h(
      'div',
      { class: 'toolbar map-toolbar' },
      tabs.element,
      undo,
      redo,
      zoomOut,
      zoomIn,
      this.textToggle,
    );
    this.refresh = (): void => {
      tabs.refresh();
      setDisabled(undo, !doc.canUndo);
      setDisabled(redo, !doc.canRedo);
    };
    mapCanvas.onDraw = (): void => {
      setDisabled(zoomOut, !mapCanvas.camera.canZoomOut);
      setDisabled(zoomIn, !mapCanvas.camera.canZoomIn);
    };
  }
}
