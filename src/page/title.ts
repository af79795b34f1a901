import type { App } from '../app/app.ts';
import { dailyName, leftOver, streak, today, wonDaily } from '../app/daily.ts';
import { stageNumber } from '../quest/load.ts';
import { SaveSlot } from '../storage/saves.ts';
import { count } from '../words/names.ts';
import { openDialog } from './dialog.ts';
import { button, byId, h } from './dom.ts';
import { arrowsMoveFocus } from './focus.ts';
import { openJourney, playBuiltIn, playDaily, playNextStage } from './journeys.ts';
import { mode, setMode } from './mode.ts';
import { openMore } from './more.ts';
import { attempt, clearBanner } from './notices.ts';

function relabel(target: Element, verb: string, caption?: string): void {
  target.querySelector('b')?.replaceChildren(verb);
  if (caption) target.querySelector('small')?.replaceChildren(caption);
}

/** Brings the Title's cards, which are plain HTML so that they show at once, to life. */
export function wireTitle(app: App, openEditor: () => Promise<void>): void {
  const { adventure, store } = app;
  const quests = [...document.querySelectorAll<HTMLElement>('[data-quest]')];
  const unfinished = (name: string): boolean => SaveSlot.for(store.device, name).unfinishedTurn !== null;
  let lastPressed = quests[0];

  const wire = (target: HTMLElement, work: () => Promise<void>): void =>
    target.addEventListener('click', () => {
      lastPressed = target;
      clearBanner();
      attempt(work());
    });
  for (const quest of quests) wire(quest, () => playBuiltIn(app, quest.dataset.quest ?? ''));
  wire(byId('road'), () => playNextStage(app));
  wire(byId('journey'), () => openJourney(app));
  wire(byId('more'), async () => openMore(app, openEditor));
  wire(byId('daily'), async () => {
    const yesterday = leftOver(store.device);
    if (!yesterday) return playDaily(app, today());
    const day = (label: string, date: string): HTMLElement => button(label, () => attempt(playDaily(app, date)));
    openDialog('Daily quest', [
      h('p', {}, 'Yesterday’s quest is unfinished. Winning it still counts toward your streak.'),
      h('div', { class: 'row' }, day('Continue yesterday’s', yesterday), day('Play today’s', today())),
    ]);
  });
  arrowsMoveFocus(byId('title'));

  const showRoad = async (): Promise<void> => {
    const { id } = (await import('../app/road.ts')).nextStage(store.device);
    relabel(byId('road'), 'Continue', `Stage ${stageNumber(id)}`);
  };
  const refresh = (): void => {
    for (const quest of quests) relabel(quest, unfinished(quest.dataset.quest ?? '') ? 'Continue' : 'Play');
    const days = streak(store.device);
    const plain = days > 0 ? count(days, 'day') : 'Today';
    relabel(
      byId('daily'),
      'Daily',
      wonDaily(store.device, today()) ? `Won · ${days}` : unfinished(dailyName(today())) ? 'Continue' : plain,
    );
    // A newcomer's Title never fetches the campaign.
    if (store.device.keys().some((key) => key.includes(':road-'))) attempt(showRoad());
  };

  adventure.subscribe(({ type }) => {
    if (adventure.outing) return;
    refresh();
    if (type !== 'opened') return;
    setMode('title');
    document.title = 'Ring & Fountain';
    lastPressed?.focus({ preventScroll: true });
  });
  // Another tab has played.
  window.addEventListener('storage', () => mode() === 'title' && refresh());
}
