// Has the solver try each quest of a pack before the pack is sent out.
import { type Pack, readPack } from '../../quest/pack.ts';
import type { App } from '../../session/app.ts';
import { sentences } from '../../text/names.ts';
import type { JobControls } from '../../worker/client.ts';
import { confirmIfUnwinnable } from './share.ts';

/** Names the quests that have no known win. Empty if there are none. */
async function tellDoubts({ solver }: App, { quests }: Pack, { signal, onProgress }: JobControls): Promise<string> {
  const titles = { winnable: [] as string[], unwinnable: [] as string[], unknown: [] as string[] };
  for (const [index, { quest, title }] of quests.entries()) {
    onProgress?.(index / quests.length);
    if (quest) titles[(await solver.ask('verdict', quest, { signal })).result].push(title);
  }
  return sentences(
    titles.unwinnable.length > 0 && `Cannot be won: ${titles.unwinnable.join(', ')}.`,
    titles.unknown.length > 0 && `No win has been found for: ${titles.unknown.join(', ')}.`,
  );
}

/** Runs `send`, but asks the author first if a quest may be unwinnable. `text` is that of a pack with no errors. */
export async function confirmPack(app: App, verb: string, text: string, send: () => void): Promise<void> {
  const pack = readPack(text) as Pack;
  const summary = await app.withProgress('Checking the quests…', (controls) => tellDoubts(app, pack, controls));
  confirmIfUnwinnable(verb, { status: summary ? 'unknown' : 'winnable', summary }, send);
}
