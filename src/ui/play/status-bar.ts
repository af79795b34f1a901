// The quest's name, the turn against par, the stars within reach and what the hero carries.
import { dailyOf } from '../../session/daily.ts';
import type { Par } from '../../session/par.ts';
import { LIVES, RUN_BOARDS } from '../../session/run-rules.ts';
import type { ActiveGame } from '../../session/session.ts';
import { starsInReach } from '../../session/stakes.ts';
import { stageLabel, titleOf } from '../../text/names.ts';
import { tellRingUses } from '../../text/ring.ts';
import { tellInventory } from '../../text/tell.ts';
import { byId, fill, h, setText, visuallyHidden } from '../kit/dom.ts';
import { icon, ringIcon } from '../kit/icons.ts';
import { stars, tokens } from '../kit/stars.ts';

/** Rebuilds an element only when what it shows has changed. */
function showOnce(element: HTMLElement, shown: string, build: () => void): void {
  if (element.dataset.shown === shown) return;
  element.dataset.shown = shown;
  if (shown) build();
  else fill(element);
}

export function showStatus({ history: { game }, name, watching, run, pack }: ActiveGame, par: Par): void {
  const { quest, state, position, actions } = game;
  const stage =
    pack?.label ?? (par.stage ? stageLabel(par.stage) : run && `Board ${run.before.depth} of ${RUN_BOARDS}`);
  const daily = dailyOf(name);
  const area = quest.areas.length > 1 && quest.areas[state.hero.area]?.name;
  const replayTurns = actions.length - Number(actions.at(-1) === 'quit');
  setText(byId('quest-name'), titleOf(quest));
  setText(
    byId('quest-place'),
    [stage, daily && `${daily.counts ? 'Daily' : 'Practice'} ${daily.date}`, area].filter(Boolean).join(' · '),
  );
  setText(byId('turn-count'), watching ? `Replay: turn ${position.turn} of ${replayTurns}` : `Turn ${position.turn}`);
  setText(byId('par'), par.turns === null ? '' : `Par ${par.turns}`);

  const reach = par.stage && state.status === 'playing' ? starsInReach(par.stage, game) : null;
  showOnce(byId('stars-in-reach'), reach ? JSON.stringify(reach) : '', () =>
    fill(byId('stars-in-reach'), stars(reach?.stars ?? 0), h('small', {}, reach?.condition)),
  );
  const standing = run && (run.after ?? run.before);
  showOnce(byId('run-standing'), standing ? `${standing.lives} ${standing.score}` : '', () => {
    const { lives = 0, score = 0 } = standing ?? {};
    const hearts = tokens('heart', lives, LIVES, `${lives} of ${LIVES} lives`);
    fill(byId('run-standing'), hearts, h('small', {}, `Score ${score}`));
  });
  document.documentElement.toggleAttribute('data-run', run !== undefined);
  const ringUses = tellRingUses(quest, state);
  showOnce(byId('ring-uses'), ringUses, () => {
    const figure = h('span', { 'aria-hidden': 'true' }, `×${state.ring.uses}`);
    fill(byId('ring-uses'), ringIcon(), figure, visuallyHidden(ringUses));
  });
  const carried = tellInventory(state);
  showOnce(byId('inventory'), carried, () => {
    fill(byId('inventory'), icon('key'), h('span', {}, carried));
    byId('inventory').dataset.count = state.keys > 1 ? `${state.keys}` : '';
  });
}
