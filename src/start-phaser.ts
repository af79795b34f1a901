// The second half of the wiring: everything that needs Phaser or the art.

import { type Square, sameSquare } from './engine/squares.ts';
import type { Style, View } from './game/view.ts';
import type { CommandTarget } from './input/commands.ts';
import { directionOf } from './input/nearest-direction.ts';
import { listenToBoard } from './input/pointer.ts';
import { Stage } from './scenes/stage.ts';
import type { App } from './session/app.ts';
import { marksOf, routeMarks } from './session/marks.ts';
import { BUMP, REWIND } from './sound/sounds.ts';
import { Speaker } from './sound/speaker.ts';
import { automation } from './ui/browser/automation.ts';
import { byId } from './ui/kit/dom.ts';
import { loadAtlas } from './ui/kit/load-atlas.ts';
import { mode } from './ui/kit/mode.ts';
import { Overview } from './ui/play/overview.ts';
import type { PlayScreen } from './ui/play/play-screen.ts';
import type { Viewport } from './ui/play/viewport.ts';

export async function showPicture(
  app: App,
  viewport: Viewport,
  screen: PlayScreen,
  player: CommandTarget,
): Promise<void> {
  const { session, settings, walk } = app;
  const stage = await Stage.open(byId('canvas'), loadAtlas(), viewport);
  const overview = new Overview(byId('overview'), await loadAtlas());
  const speaker = new Speaker(() => settings.now.sound);
  const stillness = matchMedia('(prefers-reduced-motion: reduce)');
  let hovered: Square | null = null;

  const view = (): View | null => {
    const { game } = session;
    return game && { quest: game.quest, state: game.state, events: game.events };
  };
  const style = (): Style => {
    const { ascii, motion } = settings.now;
    return { ascii, reducedMotion: motion === 'system' ? stillness.matches : motion === 'reduced' };
  };
  const drawOverview = (): void => {
    const { game } = session;
    if (game) overview.draw(game.quest, game.state, settings.now.ascii, viewport.overviewWidth);
  };
  const mark = (): void => {
    const { game, playing, message } = session;
    const { ahead } = walk;
    const cursor = playing && (ahead.at(-1) ?? hovered);
    const route = routeMarks(ahead.length > 0 || !cursor ? ahead : walk.preview(cursor), cursor);
    stage.mark(game ? [...route, ...marksOf(game, message.hint)] : []);
  };
  const restyle = (): void => {
    document.documentElement.dataset.motion = style().reducedMotion ? 'reduced' : 'full';
    stage.show(view(), style());
    mark();
  };

  session.subscribe((change) => {
    const now = view();
    if (change.type === 'turn' && now) {
      hovered = null;
      stage.play(change.before, now);
      speaker.playTurn(now.events);
      drawOverview();
    } else if (change.type === 'refused') {
      if ('at' in change.refusal) stage.bump(change.refusal.at);
      speaker.play(BUMP);
    } else if (change.type !== 'told') {
      hovered = null;
      stage.show(now);
      if (change.type === 'jumped') speaker.play(REWIND);
    }
    mark();
  });
  viewport.onFrame = drawOverview;
  viewport.onResize = (): void => stage.refit();
  screen.settled = (): Promise<void> => stage.settled();
  settings.subscribe(restyle);
  stillness.addEventListener('change', restyle);

  listenToBoard<Square>(byId('view'), {
    spotAt: (x, y) => viewport.squareAt(x, y),
    tap: (square) => square && walk.tap(square),
    swipe: (x, y) => player.press(directionOf(x, y, session.game?.quest.moves ?? 4)),
    hover(square: Square | null): void {
      if (square === hovered || (square && hovered && sameSquare(square, hovered))) return;
      hovered = square;
      mark();
    },
  });
  // Any input skips an ending's scene, and stirs the water and the smoke again.
  const stir = (): void => {
    if (mode() === 'editor') return;
    if (session.game?.state.status === 'playing') stage.stir();
    else stage.skip();
  };
  window.addEventListener('keydown', ({ repeat }) => repeat || stir(), true);
  window.addEventListener('pointerdown', stir, true);

  restyle();
  await stage.settled();
  document.documentElement.dataset.ready = 'yes';
  window.ringAndFountain = automation(app, stage, viewport);
}
