// The panel of a finished game: how it ended, its figures, and what to do next.
import type { Status } from '../../engine/state.ts';
import type { Game } from '../../game/game.ts';
import type { Difficulty } from '../../generator/generate.ts';
import { starLimits, starsFor } from '../../quest/stars.ts';
import type { App } from '../../session/app.ts';
import { type Daily, dailyOf, shareText, streak, tellDaily } from '../../session/daily.ts';
import {
  type EndingButton,
  endingButtons,
  endingFigures,
  isScoredStage,
  stageOf,
  stageScore,
} from '../../session/ending-summary.ts';
import { endlessDifficultyOf } from '../../session/endless.ts';
import { playBuiltIn, playEndless } from '../../session/open-quest.ts';
import { tellBoardEnd } from '../../session/run-rules.ts';
import type { ActiveGame, Offer } from '../../session/session.ts';
import { tellLuck } from '../../text/findings.ts';
import { everyMinute } from '../browser/clock.ts';
import { HAS_LINKS } from '../browser/has-links.ts';
import { linkTo, share, shareReplay, shareRun } from '../browser/share.ts';
import { goPastStage, openCampaignMap } from '../campaign-navigation.ts';
import { openCalendar } from '../dialogs/on-demand.ts';
import { button, byId, fill, h, setText } from '../kit/dom.ts';
import { runOrWarn } from '../kit/notices.ts';
import { stars, withoutRingMark } from '../kit/stars.ts';

const HEADINGS: Readonly<Record<Status, string>> = { won: 'Victory!', lost: 'Caught!', quit: 'Farewell', playing: '' };

export class EndingPanel {
  readonly #app: App;
  readonly #openMenu: () => void;
  readonly #element = byId('ending');
  /** Cancels the solver's work on par and luck. */
  #solverJobs: AbortController | null = null;
  #par: Promise<number | null> = Promise.resolve(null);

  constructor(app: App, openMenu: () => void) {
    this.#app = app;
    this.#openMenu = openMenu;
  }

  show(activeGame: ActiveGame): void {
    this.clear();
    const { game } = activeGame.history;
    const { status } = game.state;
    const heading = h(
      'h2',
      { id: 'ending-heading' },
      activeGame.run && status === 'quit' ? 'Given up' : HEADINGS[status],
    );
    const figures = h('p', { class: 'figures' });
    const details = h('div', { class: 'ending-details' });
    const offers = [
      ...endingButtons(activeGame)
        .filter((name) => HAS_LINKS || name !== 'share-replay')
        .map((name) => this.#offerFor(name, activeGame)),
      { label: 'Menu', run: this.#openMenu },
    ];
    const buttons = offers.map(({ label, run }, index) => button(label, run, { class: index === 0 && 'primary' }));
    this.#element.dataset.status = game.state.status;
    fill(this.#element, h('header', {}, heading, figures), details, h('div', { class: 'row' }, ...buttons));

    const showFigures = (parText: string): void => {
      figures.textContent = endingFigures(game, parText);
    };
    showFigures('');
    this.#solverJobs = new AbortController();
    const { signal } = this.#solverJobs;
    this.#par = this.#showPar(activeGame, details, signal, showFigures).catch(() => null);
    const { run } = activeGame;
    if (run?.after) fill(details, h('p', {}, tellBoardEnd(run.before, run.after)));
    else if (dailyOf(activeGame.name)) this.#showDaily(activeGame, details, signal);
    else if (!game.quest.omens && !activeGame.pack) this.#showLuck(game, details, signal).catch(() => {});
  }

  clear(): void {
    this.#solverJobs?.abort();
    fill(this.#element);
  }

  #showDaily({ history: { game }, name }: ActiveGame, details: HTMLElement, signal: AbortSignal): void {
    const words = h('p');
    const showWords = (): void => setText(words, tellDaily(this.#app.stores.device, dailyOf(name) as Daily));
    showWords();
    everyMinute(showWords, signal);
    fill(details, words);
    this.#par.then((par) => {
      if (par === null || game.state.status !== 'won') return;
      details.prepend(stars(starsFor(starLimits(par), game.position.turn, game.hinted)));
    });
  }

  /** A stage's par is stored, and comes with its stars. Any other game's par is the solver's to find. */
  async #showPar(
    activeGame: ActiveGame,
    details: HTMLElement,
    signal: AbortSignal,
    showFigures: (parText: string) => void,
  ): Promise<number | null> {
    const { quest, seed } = activeGame.history.game;
    if (isScoredStage(activeGame)) {
      const stage = await stageOf(activeGame, signal);
      if (!stage) {
        showFigures('par unknown');
        return null;
      }
      const score = stageScore(activeGame.history.game, stage);
      fill(
        details,
        score.stars > 0 && stars(score.stars),
        score.advice && h('p', {}, score.advice),
        score.withoutRing !== null && withoutRingMark(score.withoutRing),
      );
      showFigures(`par ${score.par}`);
      return score.par;
    }
    if (activeGame.run) {
      showFigures(`par ${activeGame.run.par}`);
      return activeGame.run.par;
    }
    const onProgress = (done: number): void => showFigures(`finding par, ${Math.round(done * 100)}%`);
    const { result, par } = await this.#app.solver.ask('solve', { quest, seed }, { signal, onProgress });
    showFigures({ winnable: `par ${par}`, unwinnable: 'these dice allow no win', unknown: 'par unknown' }[result]);
    return par;
  }

  async #showLuck(game: Game, details: HTMLElement, signal: AbortSignal): Promise<void> {
    const played = { quest: game.quest, seed: game.seed, actions: game.actions.slice(0, game.cursor) };
    const luck = await this.#app.solver.ask('luck', played, { signal });
    if (!luck || luck.odds.length < 2) return;
    const openChart = (): void =>
      runOrWarn(import('../dialogs/luck-chart.ts').then(({ openLuckChart }) => openLuckChart(this.#app, luck)));
    const label = [h('b', {}, 'Was it luck?'), ` ${tellLuck(luck, game.state.status)}`];
    fill(details, button(label, openChart, { class: 'sentence' }));
  }

  #offerFor(which: EndingButton, { history: { game }, name, back, run, pack }: ActiveGame): Offer {
    const app = this.#app;
    const { session } = app;
    const offer = (label: string, work: () => Promise<unknown>): Offer => ({ label, run: () => runOrWarn(work()) });
    switch (which) {
      case 'back':
        return back as Offer;
      case 'play-again':
        return { label: 'Play again', run: () => session.restart() };
      case 'try-again':
        return { label: 'Try again', run: () => session.restart() };
      case 'undo':
        return { label: 'Undo', run: () => session.undo() };
      case 'try-with-omens':
        return offer('Try with omens', () => playBuiltIn(app, 'middle-earth-omens'));
      case 'next-quest':
        return offer('Next quest', () => playEndless(app, endlessDifficultyOf(name) as Difficulty));
      case 'next-stage':
        return offer('Next stage', () => goPastStage(app, game.id));
      case 'next-in-pack':
        return offer('Next stage', async () => pack?.playNext?.());
      case 'campaign-map':
        return offer('Journey map', () => openCampaignMap(app));
      case 'calendar':
        return offer('Calendar', () => openCalendar(app));
      case 'run-next':
        return offer(game.state.status === 'won' ? 'Next board' : 'Try again', async () => run?.next());
      case 'run-new':
        return offer(run?.shared ? 'Run it again' : 'New run', async () => run?.next());
      case 'run-share':
        return offer('Share run', async () => run?.after && shareRun(run.after));
      case 'share-result':
        return offer('Share result', () => this.#shareDaily(game, dailyOf(name) as Daily));
      case 'share-replay':
        return offer('Share', () => shareReplay(session));
    }
  }

  async #shareDaily(game: Game, { date, counts }: Daily): Promise<void> {
    const { turn } = game.position;
    const days = counts ? streak(this.#app.stores.device, date) : 0;
    const text = shareText(date, turn, await this.#par, game.assists.size > 0, days);
    await share({ url: linkTo(`?daily=${date}`), text });
  }
}
