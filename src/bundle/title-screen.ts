// The Title of a game in one file: the maker's title, and the few things that such a game can do.
import type { App } from '../session/app.ts';
import { focusIfOurs } from '../ui/browser/frame.ts';
import { openHelp } from '../ui/dialogs/help.ts';
import { openSettings } from '../ui/dialogs/settings.ts';
import { openDialog, reading } from '../ui/kit/dialog.ts';
import { button, byId, fill, h } from '../ui/kit/dom.ts';
import { arrowsMoveFocus } from '../ui/kit/focus.ts';
import { setMode } from '../ui/kit/mode.ts';
import { runOrWarn } from '../ui/kit/notices.ts';
import { showStageList } from '../ui/pack/stage-list.ts';
import { openGame } from './open-game.ts';
import type { BundledGame } from './template.ts';
import './title-screen.css';

function openLicences(): void {
  const text = h('p', { class: 'licences' }, byId('licences').textContent);
  openDialog('Licences', [reading('The licences’ text', text)], 'wide');
}

export function wireBundleTitle(app: App, game: BundledGame): void {
  const { session, starter, stores } = app;
  const play = button('Play', () => runOrWarn(openGame(app, game)), { class: 'primary' });
  const backToLeftGame = button('Back to this tab’s game', () => runOrWarn(starter.resumeLeftGame()));
  const menu = h(
    'nav',
    { class: 'bundle-menu panel', 'aria-label': 'Game' },
    play,
    backToLeftGame,
    button('How to play', () => openHelp(app)),
    button('Settings', () => openSettings(app)),
    button('Licences', openLicences),
  );
  const heading = h('h1', { class: 'bundle-title' }, game.title);
  fill(byId('title'), h('header', {}, heading, h('p', {}, 'Made with Ring & Fountain')), menu);
  arrowsMoveFocus(byId('title'));

  session.subscribe(({ type }) => {
    if (type !== 'opened' || session.activeGame) return;
    // A game that belongs to this tab alone is set aside when it is left.
    starter.setTabGameAside();
    stores.tabSlot().clear();
    backToLeftGame.hidden = stores.leftSlot().unfinishedTurn === null;
    setMode('title');
    document.title = game.title;
    focusIfOurs(play);
    const { stageList } = session;
    // After the other subscribers, one of which closes every dialog.
    if (stageList) queueMicrotask(() => session.stageList === stageList && showStageList(app, stageList));
  });
}
