// The odds of a finished game, turn by turn. Loaded on demand.
import type { App } from '../../session/app.ts';
import type { Luck } from '../../solver/luck.ts';
import { tellLuck, tellWorstStep } from '../../text/findings.ts';
import { percent } from '../../text/names.ts';
import { field, openDialog } from '../kit/dialog.ts';
import { button, h, svg } from '../kit/dom.ts';

const [WIDTH, HEIGHT] = [340, 170];
const [LEFT, RIGHT, TOP, BOTTOM] = [36, 330, 14, 148];

export function openLuckChart({ session, starter }: App, luck: Luck): void {
  const { game, activeGame } = session;
  if (!game || !activeGame) return;
  const { odds, worst } = luck;
  const last = odds.length - 1;
  const x = (turn: number): number => LEFT + ((RIGHT - LEFT) * turn) / Math.max(1, last);
  const y = (chance: number): number => BOTTOM - (BOTTOM - TOP) * chance;
  const text = (words: string, left: number, top: number, anchor: string): SVGElement =>
    svg('text', { x: left, y: top, 'text-anchor': anchor }, words);
  const watch = (turn: number): void =>
    starter.watch(game, turn, { label: 'Back to your game', run: () => session.open(activeGame) });

  const points = odds.map((chance, turn) => `${x(turn)},${y(chance)}`).join(' ');
  const cursor = svg('line', { class: 'cursor', y1: TOP, y2: BOTTOM });
  const chart = svg(
    'svg',
    {
      class: 'chart',
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: 'img',
      'aria-label': 'Chart of your odds, turn by turn',
    },
    svg('polygon', { class: 'area', points: `${LEFT},${BOTTOM} ${points} ${x(last)},${BOTTOM}` }),
    ...[0, 0.5, 1].flatMap((chance) => [
      svg('line', { x1: LEFT, x2: RIGHT, y1: y(chance), y2: y(chance) }),
      text(percent(chance), LEFT - 5, y(chance) + 4, 'end'),
    ]),
    text('Start', LEFT, HEIGHT - 6, 'start'),
    text(`Turn ${last}`, RIGHT, HEIGHT - 6, 'end'),
    cursor,
    svg('polyline', { points }),
  );
  if (worst) {
    // Where the step was chosen, which is also where a player would want to take over.
    const [left, top] = [x(worst.turn - 1), y(odds[worst.turn - 1] ?? 0)];
    chart.append(
      svg('path', { class: 'worst', d: `M${left} ${top - 6}l6 6l-6 6l-6 -6z` }),
      text('Costliest step', left, top > 40 ? top - 11 : top + 20, left > 280 ? 'end' : left < 80 ? 'start' : 'middle'),
    );
  }

  const slider = h('input', { type: 'range', min: 0, max: last, value: worst ? worst.turn - 1 : last });
  const watchButton = button('', () => watch(slider.valueAsNumber), { class: 'primary' });
  const selectTurn = (turn: number): void => {
    const words = `turn ${turn}: ${percent(odds[turn] ?? 0)}`;
    slider.value = `${turn}`;
    slider.setAttribute('aria-valuetext', words);
    watchButton.textContent = `Watch ${words}`;
    for (const end of ['x1', 'x2']) cursor.setAttribute(end, `${x(turn)}`);
  };
  const turnAt = ({ clientX }: MouseEvent): number => {
    const { left, width } = chart.getBoundingClientRect();
    const along = (((clientX - left) / width) * WIDTH - LEFT) / (RIGHT - LEFT);
    return Math.round(Math.max(0, Math.min(1, along)) * last);
  };
  selectTurn(slider.valueAsNumber);
  slider.addEventListener('input', () => selectTurn(slider.valueAsNumber));
  chart.addEventListener('pointermove', (event) => selectTurn(turnAt(event)));
  chart.addEventListener('click', (event) => watch(turnAt(event)));
  const words = h('p', {}, `${tellLuck(luck, game.state.status)} ${tellWorstStep(luck)}`);
  const caption = h('p', {}, 'The line is the chance of winning with best play from each turn on.');
  openDialog('Was it luck?', [words, chart, caption, field('Tap the chart, or choose a turn', slider), watchButton]);
}
