import { commandFor, type OwnKeys } from './bindings.ts';
import type { Command } from './commands.ts';
import { KeyPresses } from './key-presses.ts';
import type { Repeater } from './repeater.ts';

export interface KeyboardHost {
  ownKeys(): OwnKeys;
  /** Whether the screen that is up has a use for this command. If not, the key is left to the browser. */
  wants(command: Command): boolean;
  /** Whether two arrows pressed together are now one diagonal step. */
  pairsArrows(): boolean;
}

function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('textarea, select, input:not([type=range])');
}

/** With Num Lock on, Windows hides Shift from the keypad, and types an arrow in place of the digit. */
function isShifted(event: KeyboardEvent): boolean {
  return event.shiftKey || (/^Numpad\d/.test(event.code) && event.getModifierState('NumLock') && !/\d/.test(event.key));
}

export function listenToKeyboard(host: KeyboardHost, repeater: Repeater): void {
  const presses = new KeyPresses(repeater, () => host.pairsArrows());
  window.addEventListener('keydown', (event) => {
    const { target, code, repeat } = event;
    if (event.defaultPrevented || isTyping(target)) return;
    const onButton = target instanceof Element && target.matches('button, a, summary');
    if (onButton && ['Space', 'Enter', 'NumpadEnter'].includes(code)) {
      // The button keeps its keys, but not from a key that was already held when it took the focus.
      if (repeat) event.preventDefault();
      return;
    }
    if (target instanceof HTMLInputElement && /^(Arrow|Page|Home|End)/.test(code)) return;
    const command = commandFor(event, host.ownKeys());
    const wanted = command && host.wants(command) ? command : null;
    if (wanted) event.preventDefault();
    if (repeat) return;
    presses.down({ code, command: wanted, shifted: isShifted(event), time: event.timeStamp });
    // A key that comes up while Cmd is down sends no keyup.
    if (event.metaKey) repeater.stop();
  });
  window.addEventListener('keyup', ({ code, key }) => {
    if (key === 'Shift') presses.endPreview();
    else if (key === 'Control') repeater.stop();
    else presses.up(code);
  });
  // So that an arrow that still waits for a second one is played before a click.
  window.addEventListener('pointerdown', () => presses.stopWaiting(), true);
  window.addEventListener('blur', () => presses.releaseAll());
  document.addEventListener('visibilitychange', () => presses.releaseAll());
}
