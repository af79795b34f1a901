// The second half of the wiring: everything that needs Phaser or the art.
import type { App } from './app/app.ts';
import { marksOf, routeMarks } from './app/marks.ts';
import { type Square, sameSquare } from './engine/squares.ts';
import type { Style, View } from './game/view.ts';
import type { Player } from './input/commands.ts';
import { directionOf } from './input/compass.ts';
import { listenToBoard } from './input/pointer.ts';
import { loadAtlas } from './page/atlas.ts';
import { automation } from './page/automation.ts';
import { byId } from './page/dom.ts';
import { mode } from './page/mode.ts';
import { Overview } from './page/overview.ts';
import type { Viewport } from './page/viewport.ts';
import type { WorldScreen } from './page/world.ts';
import { Stage } from './scenes/stage.ts';
import { Speaker } from './sound/speaker.ts';
import { BUMP, REWIND } from './sound/tunes.ts';

export async function showPicture(app: App, viewport: Viewport, screen: WorldScreen, player: Player): Promise<void> {
  const { adventure, preferences, walk } = app;
  const stage = await Stage.open(byId('canvas'), loadAtlas(), viewport);
  const overview = new Overview(byId('overview'), await loadAtlas());
  const speaker = new Speaker(() => preferences.now.sound);
  const stillness = matchMedia('(prefers-reduced-motion: reduce)');
  let hovered: Square | null = null;

  const view = (): View | null => {
    const { game } = adventure;
    return game && { quest: game.quest, state: game.state, events: game.events };
  };
  const style = (): Style => {
    const { ascii, motion } = preferences.now;
    return { ascii, reducedMotion: motion === 'system' ? stillness.matches : motion === 'reduced' };
  };
  const drawOverview = (): void => {
    const { game } = adventure;
    if (game) overview.draw(game.quest, game.state, preferences.now.ascii, viewport.overviewWidth);
  };
  const mark = (): void => {
    const { game, playing, tidings } = adventure;
    const { ahead } = walk;
    const cursor = playing && (ahead.at(-1) ?? hovered);
    const route = routeMarks(ahead.length > 0 || !cursor ? ahead : walk.preview(cursor), cursor);
    stage.mark(game ? [...route, ...marksOf(game, tidings.hint)] : []);
  };
  const restyle = (): void => {
    document.documentElement.dataset.motion = style().reducedMotion ? 'reduced' : 'full';
    stage.show(view(), style());
    mark();
  };

  adventure.subscribe((change) => {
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
  preferences.subscribe(restyle);
  stillness.addEventListener('change', restyle);

  listenToBoard<Square>(byId('view'), {
    spotAt: (x, y) => viewport.squareAt(x, y),
    tap: (square) => square && walk.tap(square),
    swipe: (x, y) => player.press(directionOf(x, y, adventure.game?.quest.moves ?? 4)),
    hover(square: Square | null): void {
      if (square === hovered || (square && hovered && sameSquare(square, hovered))) return;
      hovered = square;
      mark();
    },
  });
  // Any input skips an ending's scene, and stirs the water and the smoke again.
  const stir = (): void => {
    if (mode() === 'editor') return;
    if (adventure.game?.state.status === 'playing') stage.stir();
    else stage.skip();
  };
  window.addEventListener('keydown', ({ repeat }) => repeat || stir(), true);
  window.addEventListener('pointerdown', stir, true);

  restyle();
  await stage.settled();
  document.documentElement.dataset.ready = 'yes';
  window.ringAndFountain = automation(app, stage, viewport);
}
