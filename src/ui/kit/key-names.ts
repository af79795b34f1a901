import { type Bindable, keyName } from '../../input/bindings.ts';
import type { SettingsStore } from '../../storage/settings.ts';

interface WithKeyboard {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

let layout: ReadonlyMap<string, string> | undefined;

/** Learns what this keyboard's keys are labelled, where the browser will say: on AZERTY, north is shown as Z. */
export async function learnLayout(): Promise<void> {
  layout = await (navigator as WithKeyboard).keyboard?.getLayoutMap().catch(() => undefined);
}

export function shownKey(settings: SettingsStore, command: Bindable): string {
  return keyName(command, settings.now.keys, layout);
}
