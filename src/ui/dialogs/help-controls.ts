import type { Bindable } from '../../input/bindings.ts';
import type { SettingsStore } from '../../storage/settings.ts';
import { type Child, h } from '../kit/dom.ts';
import { shownKey } from '../kit/key-names.ts';
import { tabs } from '../kit/tabs.ts';

export type Device = 'Keys' | 'Mouse' | 'Touch' | 'Gamepad';

type Row = readonly [action: string, ...how: Child[]];

const HINTS = ' once for the idea, and again for the move';

function caps(...names: string[]): HTMLElement {
  // A command has no key if the player gave it to another.
  return h('span', { class: 'key-caps' }, ...names.map((name) => name && h('kbd', { class: 'always-shown' }, name)));
}

function keyRows(settings: SettingsStore): Row[] {
  const keys = (...commands: Bindable[]): HTMLElement =>
    caps(...commands.map((command) => shownKey(settings, command)));
  return [
    ['Step', caps('↑', '←', '↓', '→'), ' or ', keys('n', 'w', 's', 'e'), ' or the keypad'],
    ['Diagonals', keys('nw', 'ne', 'sw', 'se'), ' or two arrows together'],
    ['Try a move', caps('Shift'), ' with its key'],
    ['Wait', caps('Space'), ' or ', keys('wait'), ' in quests that allow it'],
    ['Undo', keys('undo'), ' or ', caps('Backspace'), ' undoes, and with Shift redoes'],
    ['Hint', keys('hint'), HINTS],
    ['Look around', keys('look')],
    ['Move to…', keys('destination'), ' asks for a row and a column'],
    ['Restart', keys('restart')],
    ['Menu', caps('Escape')],
  ];
}

const MOUSE_ROWS: readonly Row[] = [
  ['Step', 'Click a square beside you.'],
  ['Try a move', 'Point at a square beside you.'],
  ['Wait', 'Click the hero, in quests that allow it.'],
  ['Walk', 'Click a far square. With monsters about, you take one step toward it.'],
  ['Hint', `Click Hint${HINTS}.`],
];

const TOUCH_ROWS: readonly Row[] = [
  ['Step', 'Tap a square beside you, swipe, or use the pad.'],
  ['Try a move', 'Hold a finger on a square beside you. Lift it to make the move, or slide off to cancel.'],
  ['Wait', 'Tap the hero, in quests that allow it.'],
  ['Walk', 'Tap a far square. With monsters about, you take one step toward it.'],
  ['Hint', `Tap Hint${HINTS}.`],
];

function gamepadRows(): Row[] {
  return [
    ['Step', 'The D-pad or the left stick'],
    ['Try a move', 'Hold a trigger, and push that way'],
    ['Wait', caps('A'), ' in quests that allow it'],
    ['Undo', caps('B'), ' undoes; the shoulder buttons undo and redo'],
    ['Hint', caps('Y'), HINTS],
    ['Look around', caps('X')],
    ['Menu', caps('Start')],
  ];
}

function list(rows: readonly Row[]): Child[] {
  return [h('dl', {}, ...rows.flatMap(([action, ...how]) => [h('dt', {}, action), h('dd', {}, ...how)]))];
}

/** A tab for each device, the one in use first. */
export function controlsPage(settings: SettingsStore, inUse: Device): Child[] {
  const pages: Record<Device, () => Child[]> = {
    Keys: () => list(keyRows(settings)),
    Mouse: () => list(MOUSE_ROWS),
    Touch: () => list(TOUCH_ROWS),
    Gamepad: () => list(gamepadRows()),
  };
  const devices = tabs('Devices', { [inUse]: pages[inUse], ...pages });
  return [devices.list, devices.panel];
}
