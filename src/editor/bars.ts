// The editor's two rows of controls: one for the quest, and one for the map in view.
import { openDialog } from '../ui/kit/dialog.ts';
import { button, type Child, h } from '../ui/kit/dom.ts';
import { icon } from '../ui/kit/icons.ts';
import { AreaTabs } from './areas.ts';
import type { Easel } from './easel.ts';
import { downloadQuest } from './errands.ts';
import { glyph } from './glyphs.ts';
import { openEditorHelp } from './help.ts';
import type { Manuscript } from './manuscript.ts';
import { bindSetting, openQuestSettings } from './settings.ts';

export interface Commands {
  library(): void;
  playtest(): void;
  share(): void;
  toggleText(): void;
  leave(): void;
}

function tool(picture: Child, label: string, run: () => void): HTMLButtonElement {
  return button(picture, run, { class: 'square', 'aria-label': label, title: label });
}

/** Not `disabled`, which would drop the focus when the last step is undone. */
function setIdle(control: HTMLElement, idle: boolean): void {
  control.setAttribute('aria-disabled', String(idle));
}

export class QuestBar {
  readonly element: HTMLElement;
  readonly refresh: () => void;

  constructor(manuscript: Manuscript, commands: Commands) {
    const title = h('input', { 'aria-label': 'Title', placeholder: 'Name your quest', autocomplete: 'off' });
    this.refresh = bindSetting(manuscript, 'title', title);
    const often = Object.entries({
      'My quests': commands.library,
      Settings: (): void => openQuestSettings(manuscript),
      Download: (): void => downloadQuest(manuscript.source),
    });
    const openMenu = (): void => {
      const all = [...often, ...Object.entries({ Help: openEditorHelp, 'Leave the editor': commands.leave })];
      const items = all.map(([label, run]) =>
        button(label, () => {
          dialog.close();
          run();
        }),
      );
      const dialog = openDialog('Quest editor', [h('div', { class: 'menu' }, ...items)]);
    };
    const test = [icon('play'), h('span', {}, 'Play-test'), h('kbd', {}, 'F2')];
    this.element = h(
      'header',
      { class: 'bar quest-bar' },
      tool(icon('menu'), 'Menu', openMenu),
      h('h1', {}, 'Quest editor'),
      title,
      ...often.map(([label, run]) => button(label, run, { class: 'roomy' })),
      button(test, commands.playtest, { class: 'test', 'aria-label': 'Play-test', 'aria-keyshortcuts': 'F2' }),
      button('Share', commands.share, { class: 'primary' }),
    );
  }
}

export class MapBar {
  readonly element: HTMLElement;
  readonly textToggle: HTMLElement;
  readonly refresh: () => void;

  constructor(manuscript: Manuscript, easel: Easel, commands: Commands) {
    const tabs = new AreaTabs(manuscript);
    const undo = tool(icon('undo'), 'Undo', () => manuscript.undo());
    const redo = tool(glyph('redo'), 'Redo', () => manuscript.redo());
    const farther = tool(glyph('minus'), 'Zoom out', () => easel.zoom(-1));
    const closer = tool(glyph('plus'), 'Zoom in', () => easel.zoom(1));
    for (const each of [farther, closer]) each.classList.add('zoom');
    this.textToggle = button('Text', commands.toggleText, { class: 'text-toggle' });
    this.element = h('div', { class: 'bar map-bar' }, tabs.element, undo, redo, farther, closer, this.textToggle);
    this.refresh = (): void => {
      tabs.refresh();
      setIdle(undo, !manuscript.canUndo);
      setIdle(redo, !manuscript.canRedo);
    };
    easel.onDraw = (): void => {
      setIdle(farther, !easel.camera.canZoomOut);
      setIdle(closer, !easel.camera.canZoomIn);
    };
  }
}
