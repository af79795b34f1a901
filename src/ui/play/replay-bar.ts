import type { App } from '../../session/app.ts';
import { button, byId, fill, h } from '../kit/dom.ts';
import { icon } from '../kit/icons.ts';

/** The controls of a replay. Returns the function that brings them up to date. */
export function buildReplayBar({ session, starter, playback }: App, openMenu: () => void): () => void {
  const toggle = button('', () => playback.toggle(), { class: 'primary' });
  const slider = h('input', { type: 'range', min: 0, 'aria-label': 'Turn' });
  slider.addEventListener('input', () => playback.goTo(slider.valueAsNumber));
  const takeOver = button('Take over from here', () => starter.takeOver());
  const leave = button('', () => {
    const { game, activeGame } = session;
    if (activeGame?.back) activeGame.back.run();
    else if (game) starter.startInTab(game, game.seed);
  });
  const playbackButtons = h(
    'div',
    { class: 'row' },
    button(icon('previous'), () => playback.step(-1), { 'aria-label': 'Step back' }),
    toggle,
    button(icon('next'), () => playback.step(1), { 'aria-label': 'Step forward' }),
    button(icon('menu'), openMenu, { 'aria-label': 'Menu' }),
  );
  fill(byId('replay'), slider, playbackButtons, h('div', { class: 'row replay-exits' }, takeOver, leave));

  const refresh = (): void => {
    const { game, activeGame } = session;
    if (!game || !activeGame?.watching) return;
    const label = playback.running ? 'Pause' : 'Play';
    if (toggle.getAttribute('aria-label') !== label) fill(toggle, icon(playback.running ? 'pause' : 'play'));
    toggle.setAttribute('aria-label', label);
    slider.max = `${game.actions.length}`;
    slider.value = `${game.cursor}`;
    takeOver.disabled = game.state.status !== 'playing';
    leave.textContent = activeGame.back?.label ?? 'Try the same seed';
  };
  playback.onToggle = refresh;
  return refresh;
}
