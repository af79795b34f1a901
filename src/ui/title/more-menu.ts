// The Title's More menu, and the small dialogs that it opens.

import { CLASSICS } from '../../quest/classics.ts';
import { loadQuest } from '../../quest/load.ts';
import { mustRead } from '../../quest/read.ts';
import type { App } from '../../session/app.ts';
import { openLink } from '../../session/links.ts';
import { titleOf } from '../../text/names.ts';
import { openHelp } from '../dialogs/help.ts';
import { openCalendar, openEndless } from '../dialogs/on-demand.ts';
import { openSettings } from '../dialogs/settings.ts';
import { field, openDialog, openForm } from '../kit/dialog.ts';
import { button, h } from '../kit/dom.ts';
import { runOrWarn } from '../kit/notices.ts';

const PLAIN_TEXT = { autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' };

function askForSeed({ starter }: App): void {
  const quest = h('select', {}, ...CLASSICS.map(({ id, text }) => h('option', { value: id }, titleOf(mustRead(text)))));
  const seed = h('input', { ...PLAIN_TEXT, autofocus: true });
  const fields = [
    h(
      'p',
      {},
      'The same seed always rolls the same dice, so these games have results of their own. Your saved game is left as it is.',
    ),
    field('Quest', quest),
    field('Seed', seed),
  ];
  openForm('Play with a seed', fields, 'Play', async () => {
    starter.startInTab(await loadQuest({ id: quest.value }), seed.value.trim() || undefined);
    return undefined;
  });
}

function askForLink(app: App): void {
  const link = h('textarea', { ...PLAIN_TEXT, rows: 4 });
  openForm('Open a link', [field('A shared link or a record', link)], 'Open', async () => {
    await openLink(app, link.value, location.href);
    return undefined;
  });
}

export function openMoreMenu(app: App, openEditor: () => Promise<void>): void {
  const item = (label: string, run: () => void): HTMLElement =>
    button(label, () => {
      dialog.close();
      run();
    });
  const items = [
    item('Endless', () => runOrWarn(openEndless(app))),
    item('Past dailies', () => runOrWarn(openCalendar(app))),
    item('Packs', () =>
      runOrWarn(import('../pack/packs-dialog.ts').then(({ openPacksDialog }) => openPacksDialog(app))),
    ),
    item('Quest editor', () => runOrWarn(openEditor())),
    item('Play with a seed', () => askForSeed(app)),
    item('Open a link', () => askForLink(app)),
    item('Results', () => runOrWarn(import('../dialogs/results.ts').then(({ openResults }) => openResults(app)))),
    item('Settings', () => openSettings(app)),
    item('How to play', () => openHelp(app)),
  ];
  const dialog = openDialog('More', [h('div', { class: 'menu' }, ...items)]);
}
