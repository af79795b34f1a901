// GameOver's panel: how it ended, the figures, and at most three things to do.

import { endingOf } from '../../engine/events.ts';
import type { Game } from '../../game/game.ts';
import type { Difficulty } from '../../generator/generate.ts';
import { stageNumber } from '../../quest/load.ts';
import type { App } from '../../session/app.ts';
import { dateOf, shareText, streak } from '../../session/daily.ts';
import type { ActiveGame, Offer } from '../../session/session.ts';
import { wasHinted } from '../../storage/results.ts';
import { tellLuck } from '../../text/findings.ts';
import { count } from '../../text/names.ts';
import { askWorker } from '../../worker/client.ts';
import { linkTo, share, shareReplay } from '../browser/share.ts';
import { button, byId, fill, h } from '../kit/dom.ts';
import { runOrWarn } from '../kit/notices.ts';
import { stars } from '../kit/stars.ts';
import { playBuiltIn, playEndless, playStageAfter } from '../start-quest.ts';

const HEADINGS = { won: 'Victory!', lost: 'Caught!', quit: 'Farewell', playing: '' } as const;

export class EndingPanel {
  readonly #app: App;
  readonly #openMenu: () => void;
  readonly #element = byId('ending');
  #working: AbortController | null = null;
  #par: Promise<number | null> = Promise.resolve(null);

  constructor(app: App, openMenu: () => void) {
    this.#app = app;
    this.#openMenu = openMenu;
  }

  show(activeGame: ActiveGame): void {
    this.clear();
    const { game } = activeGame.history;
    const heading = h('h2', { id: 'ending-heading' }, HEADINGS[game.state.status]);
    const figures = h('p', { class: 'figures' });
    const aside = h('div', { class: 'aside' });
    const offers = [...this.#offers(activeGame, game), { label: 'Menu', run: this.#openMenu }];
    const buttons = offers.map(({ label, run }, index) => button(label, run, { class: index === 0 && 'primary' }));
    this.#element.dataset.status = game.state.status;
    fill(this.#element, h('header', {}, heading, figures), aside, h('div', { class: 'row' }, ...buttons));

    const tell = (par: string): void => {
      figures.textContent = [count(game.position.turn, 'turn'), par, game.assists.size > 0 && 'assisted']
        .filter(Boolean)
        .join(' · ');
    };
    tell('');
    const working = new AbortController();
    this.#working = working;
    this.#par = this.#findPar(game, aside, working.signal, tell).catch(() => null);
    const date = dateOf(activeGame.name);
    if (date && game.state.status === 'won')
      fill(aside, h('p', {}, `Streak: ${count(streak(this.#app.stores.device), 'day')}.`));
    else if (!game.quest.omens) this.#weighLuck(game, aside, working.signal).catch(() => {});
  }

  clear(): void {
    this.#working?.abort();
    fill(this.#element);
  }

  async #findPar(
    game: Game,
    aside: HTMLElement,
    signal: AbortSignal,
    tell: (par: string) => void,
  ): Promise<number | null> {
    const road =
      stageNumber(game.id) && this.#app.session.activeGame?.name ? await import('../../quest/campaign.ts') : null;
    const stage = road?.STAGES.find(({ id }) => id === game.id);
    if (road && stage) {
      const hinted = wasHinted(game);
      const earned = game.state.status === 'won' ? road.starsFor(stage, game.position.turn, hinted) : 0;
      const more = `Three stars: ${count(stage.threeStars, 'turn')} or fewer${hinted ? ', with no hint' : ''}.`;
      fill(aside, earned > 0 && stars(earned), earned < 3 && h('p', {}, more));
      tell(`par ${stage.par}`);
      return stage.par;
    }
    const onProgress = (done: number): void => tell(`finding par, ${Math.round(done * 100)}%`);
    const { result, par } = await askWorker('solve', { quest: game.quest, seed: game.seed }, { signal, onProgress });
    tell({ winnable: `par ${par}`, unwinnable: 'these dice allow no win', unknown: 'par unknown' }[result]);
    return par;
  }

  async #weighLuck(game: Game, aside: HTMLElement, signal: AbortSignal): Promise<void> {
    const luck = await askWorker(
      'luck',
      { quest: game.quest, seed: game.seed, actions: game.actions.slice(0, game.cursor) },
      { signal },
    );
    if (!luck || luck.odds.length < 2) return;
    const open = (): void =>
      runOrWarn(import('../dialogs/luck-chart.ts').then(({ openLuckChart }) => openLuckChart(this.#app, luck)));
    fill(
      aside,
      button([h('b', {}, 'Was it luck?'), ` ${tellLuck(luck, game.state.status)}`], open, { class: 'sentence' }),
    );
  }

  #offers({ name, back }: ActiveGame, game: Game): Offer[] {
    const app = this.#app;
    const { session } = app;
    const { status, caughtBy } = game.state;
    const offer = (label: string, work: () => Promise<void>): Offer => ({ label, run: () => runOrWarn(work()) });
    const again = { label: status === 'won' ? 'Play again' : 'Try again', run: (): void => session.restart() };
    const undo = { label: 'Undo', run: (): void => session.undo() };
    if (back) return [back, status === 'won' ? again : undo];
    const difficulty = /^endless-(\w+)/.exec(name ?? '')?.[1] as Difficulty | undefined;
    if (difficulty && status !== 'lost') {
      return [offer('Next quest', () => playEndless(app, difficulty)), status === 'won' ? again : undo];
    }
    if (status !== 'won') {
      if (game.id === 'middle-earth' && caughtBy.includes('nazgul')) {
        return [again, offer('Try with omens', () => playBuiltIn(app, 'middle-earth-omens'))];
      }
      // In a puzzle the last step is the likely mistake.
      return game.quest.seed !== null && status === 'lost' ? [undo, again] : [again, undo];
    }
    if (stageNumber(game.id)) {
      // The road ends at Mount Doom.
      const ending = endingOf(game.events);
      const last = ending?.status === 'won' && ending.goal === 'D';
      return [offer(last ? 'Journey map' : 'Next stage', () => playStageAfter(app, game.id)), again];
    }
    const date = dateOf(name);
    if (date) return [offer('Share result', () => this.#shareDaily(game, date)), again];
    return [again, offer('Share', () => shareReplay(session))];
  }

  async #shareDaily(game: Game, date: string): Promise<void> {
    const result = shareText(
      date,
      game.position.turn,
      await this.#par,
      game.assists.size > 0,
      streak(this.#app.stores.device),
    );
    await share(linkTo(`?daily=${date}`), result);
  }
}
