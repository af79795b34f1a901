import { stageNumber } from '../../quest/load.ts';
import type { App } from '../../session/app.ts';
import { dailyName, leftOver, streak, today, wonDaily } from '../../session/daily.ts';
import { SaveSlot } from '../../storage/saves.ts';
import { count } from '../../text/names.ts';
import { openDialog } from '../kit/dialog.ts';
import { button, byId, h } from '../kit/dom.ts';
import { arrowsMoveFocus } from '../kit/focus.ts';
import { mode, setMode } from '../kit/mode.ts';
import { clearBanner, runOrWarn } from '../kit/notices.ts';
import { openCampaignMap, playBuiltIn, playDaily, playNextStage } from '../start-quest.ts';
import { openMore } from './more-menu.ts';

function relabel(target: Element, verb: string, caption?: string): void {
  target.querySelector('b')?.replaceChildren(verb);
  if (caption) target.querySelector('small')?.replaceChildren(caption);
}

/** Brings the Title's cards, which are plain HTML so that they show at once, to life. */
export function wireTitle(app: App, openEditor: () => Promise<void>): void {
  const { session, stores } = app;
  const quests = [...document.querySelectorAll<HTMLElement>('[data-quest]')];
  const unfinished = (name: string): boolean => SaveSlot.for(stores.device, name).unfinishedTurn !== null;
  let lastPressed = quests[0];

  const wire = (target: HTMLElement, work: () => Promise<void>): void =>
    target.addEventListener('click', () => {
      lastPressed = target;
      clearBanner();
      runOrWarn(work());
    });
  for (const quest of quests) wire(quest, () => playBuiltIn(app, quest.dataset.quest ?? ''));
  wire(byId('campaign'), () => playNextStage(app));
  wire(byId('campaign-map'), () => openCampaignMap(app));
  wire(byId('more'), async () => openMore(app, openEditor));
  wire(byId('daily'), async () => {
    const yesterday = leftOver(stores.device);
    if (!yesterday) return playDaily(app, today());
    const day = (label: string, date: string): HTMLElement => button(label, () => runOrWarn(playDaily(app, date)));
    openDialog('Daily quest', [
      h('p', {}, 'Yesterday’s quest is unfinished. Winning it still counts toward your streak.'),
      h('div', { class: 'row' }, day('Continue yesterday’s', yesterday), day('Play today’s', today())),
    ]);
  });
  arrowsMoveFocus(byId('title'));

  const showRoad = async (): Promise<void> => {
    const { id } = (await import('../../session/campaign-progress.ts')).nextStage(stores.device);
    relabel(byId('campaign'), 'Continue', `Stage ${stageNumber(id)}`);
  };
  const refresh = (): void => {
    for (const quest of quests) relabel(quest, unfinished(quest.dataset.quest ?? '') ? 'Continue' : 'Play');
    const days = streak(stores.device);
    const plain = days > 0 ? count(days, 'day') : 'Today';
    relabel(
      byId('daily'),
      'Daily',
      wonDaily(stores.device, today()) ? `Won · ${days}` : unfinished(dailyName(today())) ? 'Continue' : plain,
    );
    // A newcomer's Title never fetches the campaign.
    if (stores.device.keys().some((key) => key.includes(':road-'))) runOrWarn(showRoad());
  };

  session.subscribe(({ type }) => {
    if (session.activeGame) return;
    refresh();
    if (type !== 'opened') return;
    setMode('title');
    document.title = 'Ring & Fountain';
    lastPressed?.focus({ preventScroll: true });
  });
  // Another tab has played.
  window.addEventListener('storage', () => mode() === 'title' && refresh());
}
