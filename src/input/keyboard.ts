import { commandFor, type OwnKeys } from './bindings.ts';
import type { Command } from './commands.ts';
import type { Repeater } from './repeater.ts';

export interface KeyboardHost {
  ownKeys(): OwnKeys;
  /** Whether the screen that is up has a use for this command. If not, the key is left to the browser. */
  wants(command: Command): boolean;
}

function isTyping(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('textarea, select, input:not([type=range])');
}

export function listenToKeyboard(host: KeyboardHost, repeater: Repeater): void {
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
    // A key that comes up while Cmd is down sends no keyup, so any other key ends a repeat.
    if (!repeat) repeater.stop();
    if (!command || !host.wants(command)) return;
    event.preventDefault();
    if (repeat) return;
    repeater.hold(code, command);
    if (event.metaKey) repeater.stop();
  });
  window.addEventListener('keyup', ({ code, key }) => (key === 'Control' ? repeater.stop() : repeater.release(code)));
  window.addEventListener('blur', () => repeater.stop());
  document.addEventListener('visibilitychange', () => repeater.stop());
}
