import type { Bindable } from '../../input/bindings.ts';
import type { App } from '../../session/app.ts';
import { openDialog, reading } from '../kit/dialog.ts';
import { h } from '../kit/dom.ts';
import { shownKey } from '../kit/key-names.ts';
import { runOrWarn } from '../kit/notices.ts';

function list(rows: readonly (readonly [string, string])[]): HTMLElement {
  return h('dl', {}, ...rows.flatMap(([term, meaning]) => [h('dt', {}, term), h('dd', {}, meaning)]));
}

export function openHelp({ settings }: App): void {
  const keys = (...commands: Bindable[]): string => commands.map((command) => shownKey(settings, command)).join(' ');
  const legend = h('ul', { class: 'legend' });
  runOrWarn(import('./legend.ts').then(({ fillLegend }) => fillLegend(legend)));
  const text = reading(
    'Rules and controls',
    h(
      'p',
      {},
      'Reach the goal. Each turn you take one step, then the monsters move. If one of them is then beside you, the quest is lost.',
    ),
    legend,
    h('h3', {}, 'Touch and mouse'),
    list([
      ['Step', 'Tap a square beside you, swipe, or use the pad'],
      ['Walk', 'Tap a far square. With monsters about, you take one step toward it'],
    ]),
    h('h3', {}, 'Keys'),
    list([
      ['Step', `Arrows, ${keys('n', 'w', 's', 'e')}, or the keypad`],
      ['Diagonals', `${keys('nw', 'ne', 'sw', 'se')}, or Home, Page Up, End, Page Down`],
      ['Wait', `Space or ${keys('wait')}, in quests that allow it`],
      ['Undo', `${keys('undo')}, Backspace or Ctrl+Z; with Shift, redo`],
      ['Hint', keys('hint')],
      ['Look around', keys('look')],
      ['Restart', keys('restart')],
      ['Menu', 'Escape. There M asks for a row and column, C opens the cheats and Q quits'],
    ]),
    h('h3', {}, 'Gamepad'),
    h('p', {}, 'The pad or the stick steps. A waits, B undoes, X looks around, Y hints and Start opens the menu.'),
    h('h3', {}, 'About'),
    h(
      'p',
      {},
      'After two text games by James Tam (University of Calgary, CPSC 231). An unofficial work, with no tie to the holders of Tolkien’s rights.',
    ),
  );
  openDialog('How to play', [text], 'wide');
}
