import type { Move } from '../../engine/actions.ts';
import type { Direction } from '../../engine/squares.ts';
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

/** How each device makes each move that is not a step. `key` is the move's key, and is empty if it has none. */
const OTHER_MOVES: Readonly<Record<Exclude<Move, Direction>, (key: string) => Record<Device, Row>>> = {
  wait: (key) => ({
    Keys: ['Wait', caps('Space'), key && ' or ', caps(key), ' in quests that allow it'],
    Mouse: ['Wait', 'Click the hero, in quests that allow it.'],
    Touch: ['Wait', 'Tap the hero, in quests that allow it.'],
    Gamepad: ['Wait', caps('A'), ' in quests that allow it'],
  }),
  ring: (key) => ({
    Keys: key
      ? ['Ring', caps(key), ' puts it on, in quests that allow it']
      : ['Ring', 'It has no key. Choose one in Settings.'],
    Mouse: ['Ring', 'Click its button, in quests that allow it. Point at the button to try it.'],
    Touch: ['Ring', 'Tap its button, in quests that allow it. Hold the button to try it.'],
    Gamepad: ['Ring', 'Press the right stick in, in quests that allow it'],
  }),
};

function otherMoveRows(settings: SettingsStore, device: Device): Row[] {
  return Object.entries(OTHER_MOVES).map(([move, rows]) => rows(shownKey(settings, move as Move))[device]);
}

function keyRows(settings: SettingsStore): Row[] {
  const keys = (...commands: Bindable[]): HTMLElement =>
    caps(...commands.map((command) => shownKey(settings, command)));
  return [
    ['Step', caps('↑', '←', '↓', '→'), ' or ', keys('n', 'w', 's', 'e'), ' or the keypad'],
    ['Diagonals', keys('nw', 'ne', 'sw', 'se'), ' or two arrows together'],
    ['Try a move', caps('Shift'), ' with its key'],
    ...otherMoveRows(settings, 'Keys'),
    ['Undo', keys('undo'), ' or ', caps('Backspace'), ' undoes, and with Shift redoes'],
    ['Hint', keys('hint'), HINTS],
    ['Look around', keys('look')],
    ['Move to…', keys('destination'), ' asks for a row and a column'],
    ['Restart', keys('restart')],
    ['Menu', caps('Escape')],
  ];
}

function mouseRows(settings: SettingsStore): Row[] {
  return [
    ['Step', 'Click a square beside you.'],
    ['Try a move', 'Point at a square beside you.'],
    ...otherMoveRows(settings, 'Mouse'),
    ['Walk', 'Click a far square. With monsters about, you take one step toward it.'],
    ['Hint', `Click Hint${HINTS}.`],
  ];
}

function touchRows(settings: SettingsStore): Row[] {
  return [
    ['Step', 'Tap a square beside you, swipe, or use the pad.'],
    ['Try a move', 'Hold a finger on a square beside you. Lift it to make the move, or slide off to cancel.'],
    ...otherMoveRows(settings, 'Touch'),
    ['Walk', 'Tap a far square. With monsters about, you take one step toward it.'],
    ['Hint', `Tap Hint${HINTS}.`],
  ];
}

function gamepadRows(settings: SettingsStore): Row[] {
  return [
    ['Step', 'The D-pad or the left stick'],
    ['Try a move', 'Hold a trigger, and make the move'],
    ...otherMoveRows(settings, 'Gamepad'),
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
    Mouse: () => list(mouseRows(settings)),
    Touch: () => list(touchRows(settings)),
    Gamepad: () => list(gamepadRows(settings)),
  };
  const devices = tabs('Devices', { [inUse]: pages[inUse], ...pages });
  return [devices.list, devices.panel];
}
