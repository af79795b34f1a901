// The second half of the wiring, fetched after the first: everything that needs Phaser, the art or sound.
import type { CommandTarget } from './input/commands.ts';
import { createGame } from './scenes/create-game.ts';
import type { App } from './session/app.ts';
import { BUMP, REWIND } from './sound/sounds.ts';
import { Speaker } from './sound/speaker.ts';
import { automation } from './ui/browser/automation.ts';
import { byId } from './ui/kit/dom.ts';
import type { BoardArt } from './ui/play/board-art.ts';
import { BoardPage } from './ui/play/board-page.ts';
import { Overview } from './ui/play/overview.ts';
import type { PlayScreen } from './ui/play/play-screen.ts';
import type { Viewport } from './ui/play/viewport.ts';

function connectOverview({ session, settings }: App, viewport: Viewport, art: BoardArt): void {
  const overview = new Overview(byId('overview'));
  const draw = (): void => {
    const { game } = session;
    if (game && art.atlas) overview.draw(art.atlas, game.quest, game.state, settings.now.ascii, viewport.overviewWidth);
  };
  viewport.onLayOut = draw;
  overview.onBlank = draw;
  let isQueued = false;
  const drawQueued = (): void => {
    isQueued = false;
    draw();
  };
  session.subscribe(({ type }) => {
    if (type !== 'turn' || isQueued) return;
    isQueued = true;
    // A turn's first frame is its busiest, so the overview takes the second.
    requestAnimationFrame(() => requestAnimationFrame(drawQueued));
  });
  draw();
}

function connectSound({ session, settings }: App): void {
  const speaker = new Speaker(() => settings.now.sound);
  window.addEventListener('endingpart', (event) => {
    const part = (event as CustomEvent<number | null>).detail;
    import('./sound/ending-tunes.ts').then(
      ({ ENDING_TUNES }) => speaker.play(ENDING_TUNES[part ?? -1] ?? []),
      () => {},
    );
  });
  session.subscribe((change) => {
    const { game } = session;
    if (change.type === 'turn' && game) speaker.playTurn(game.events, { before: change.before, after: game.state });
    else if (change.type === 'refused') speaker.play(BUMP);
    else if (change.type === 'jumped') speaker.play(REWIND);
  });
}

export async function startPhaser(
  app: App,
  viewport: Viewport,
  art: BoardArt,
  screen: PlayScreen,
  commands: CommandTarget,
): Promise<void> {
  const page = new BoardPage(app, viewport, art);
  const scenes = await createGame(byId('canvas'), { session: app.session, page });
  page.connect(scenes.notify, commands, screen.info);
  connectOverview(app, viewport, art);
  connectSound(app);
  const settled = async (): Promise<void> => {
    while (art.fetching) await art.fetching;
    await scenes.settled();
  };
  screen.settled = settled;
  await new Promise<void>((firstArt) => {
    art.onArrive = (): void => {
      scenes.notify('art-arrived');
      firstArt();
    };
    if (art.atlas) art.onArrive();
  });

  viewport.check();
  await settled();
  document.documentElement.dataset.ready = 'yes';
  window.ringAndFountain = automation(app, { ...scenes, settled }, viewport);
  app.hints.allowEarlyStart();
}
