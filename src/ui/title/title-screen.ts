import type { App } from '../../session/app.ts';
import { dailyCaption, shortDate, timeToNextDaily, today, unfinishedYesterday } from '../../session/daily.ts';
import { continueCampaign, playBuiltIn, playDaily } from '../../session/open-quest.ts';
import type { OpenPack } from '../../session/pack-play.ts';
import { SaveSlot } from '../../storage/saves.ts';
import { stageLabel } from '../../text/names.ts';
import { everyMinute } from '../browser/clock.ts';
import { focusIfOurs } from '../browser/frame.ts';
import { openCampaignMap } from '../campaign-navigation.ts';
import { openCalendar, openEndless } from '../dialogs/on-demand.ts';
import { openDialog } from '../kit/dialog.ts';
import { button, byId, h, setText } from '../kit/dom.ts';
import { arrowsMoveFocus } from '../kit/focus.ts';
import { icon } from '../kit/icons.ts';
import { mode, setMode } from '../kit/mode.ts';
import { clearBanner, runOrWarn } from '../kit/notices.ts';
import { openMoreMenu } from './more-menu.ts';

function relabel(target: Element, verb: string, caption?: string): void {
  target.querySelector('b')?.replaceChildren(verb);
  if (caption) target.querySelector('em, small')?.replaceChildren(caption);
}

/** Plays today's daily, unless yesterday's is unfinished: then it asks which. */
async function chooseDaily(app: App): Promise<void> {
  const [date, yesterday] = [today(), unfinishedYesterday(app.stores.device)];
  if (!yesterday) return playDaily(app, date);
  const day = (label: string, which: string): HTMLElement => button(label, () => runOrWarn(playDaily(app, which)));
  const dialog = openDialog('Daily quest', [
    h('p', {}, 'Yesterday’s quest is unfinished. Winning it still counts toward your streak.'),
    h('div', { class: 'row' }, day('Continue yesterday’s', yesterday), day('Play today’s', date)),
  ]);
  everyMinute(() => today() !== date && dialog.close(), dialog.closed);
}

async function showStages(app: App, pack: OpenPack): Promise<void> {
  const { showStageList } = await app.session.unlessSuperseded(import('../pack/stage-list.ts'));
  showStageList(app, pack);
}

/** Adds the behaviour to the Title's buttons. They are written in index.html, so that they show before any script runs. */
export function wireTitle(app: App, openEditor: () => Promise<void>): void {
  const { session, stores } = app;
  const quests = [...document.querySelectorAll<HTMLElement>('[data-quest]')];
  const notes = new Map(quests.map((quest) => [quest, quest.querySelector('small')?.textContent ?? '']));
  let lastPressed = quests[0];

  const onPress = (target: HTMLElement, work: () => Promise<void>): void =>
    target.addEventListener('click', () => {
      lastPressed = target;
      clearBanner();
      runOrWarn(work());
    });
  for (const quest of quests) onPress(quest, () => playBuiltIn(app, quest.dataset.quest ?? ''));
  onPress(byId('campaign'), () => continueCampaign(app));
  onPress(byId('campaign-map'), () => openCampaignMap(app));
  onPress(byId('endless'), () => openEndless(app));
  onPress(byId('calendar'), () => openCalendar(app));
  byId('calendar').append(icon('calendar'));
  onPress(byId('create'), () => openEditor());
  onPress(byId('more'), async () => openMoreMenu(app, openEditor));
  onPress(byId('daily'), () => chooseDaily(app));
  onPress(byId('left-game-button'), () => app.starter.resumeLeftGame());
  arrowsMoveFocus(byId('title'));

  const showCurrentStage = async (): Promise<void> => {
    const stage = (await import('../../session/campaign-progress.ts')).currentStage(stores.device);
    const isBegun = stage.number !== 1 || SaveSlot.for(stores.device, stage.id).unfinishedTurn !== null;
    relabel(byId('campaign'), isBegun ? 'Continue' : 'Play', stageLabel(stage));
  };
  const refresh = (): void => {
    for (const [quest, note] of notes) {
      const turn = SaveSlot.for(stores.device, quest.dataset.quest ?? '').unfinishedTurn;
      relabel(quest, turn === null ? 'Play' : 'Continue', turn === null ? note : `Continue on turn ${turn}`);
    }
    relabel(byId('daily'), 'Daily', dailyCaption(stores.device));
    setText(byId('daily-note'), `${shortDate(today())} · ${timeToNextDaily()} left`);
    const leftTurn = stores.leftSlot().unfinishedTurn;
    byId('left-game').hidden = leftTurn === null;
    setText(
      byId('left-game-text'),
      `This tab keeps the last linked or seeded game that you left, on turn ${leftTurn}.`,
    );
    // A newcomer's Title never fetches the campaign.
    if (stores.device.keys().some((key) => key.includes(':road-'))) runOrWarn(showCurrentStage());
  };

  session.subscribe(({ type }) => {
    if (session.activeGame) return;
    refresh();
    if (type !== 'opened') return;
    setMode('title');
    document.title = 'Ring & Fountain';
    focusIfOurs(lastPressed);
    if (session.stageList) runOrWarn(showStages(app, session.stageList));
  });
  const refreshIfShown = (): unknown => mode() === 'title' && refresh();
  // Another tab has played, or it is another day.
  window.addEventListener('storage', refreshIfShown);
  everyMinute(refreshIfShown);
}
