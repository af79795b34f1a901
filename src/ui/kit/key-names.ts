import { type Bindable, keyName } from '../../input/bindings.ts';
import { type Layout, labelShownBy } from '../../input/layout.ts';
import type { SettingsStore } from '../../storage/settings.ts';

interface WithKeyboard {
  readonly keyboard?: { getLayoutMap(): Promise<Layout> };
}

const labels = new Map<string, string>();
/** This keyboard's labels, as far as they are known. */
export const layout: Layout = labels;

/**
 * Learns what this keyboard's keys are labelled: on AZERTY, north is shown as Z. Some browsers will say, and in the
 * others each key shows its label when it is pressed.
 */
export async function learnLayout(): Promise<void> {
  const learn = (event: KeyboardEvent): void => {
    // A form's autofill sends a keydown that has no key.
    const label = event.key && labelShownBy(event);
    if (label) labels.set(event.code, label);
  };
  window.addEventListener('keydown', learn, true);
  const known = await (navigator as WithKeyboard).keyboard?.getLayoutMap().catch(() => undefined);
  for (const [code, label] of known ?? []) labels.set(code, label);
}

export function shownKey(settings: SettingsStore, command: Bindable | 'redo'): string {
  return keyName(command, settings.now.keys, layout);
}
