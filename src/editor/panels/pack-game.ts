// Saves a pack as a game in one file.
import { type Pack, readPack } from '../../quest/pack.ts';
import type { App } from '../../session/app.ts';
import { runOrWarn } from '../../ui/kit/notices.ts';
import type { JobControls } from '../../worker/client.ts';
import { fileNameFor } from '../model/import-export.ts';
import { confirmIfUnwinnable, downloadAsGame } from './share.ts';

async function unwinnableTitles(
  { solver }: App,
  { quests }: Pack,
  { signal, onProgress }: JobControls,
): Promise<string[]> {
  const titles: string[] = [];
  for (const [index, { quest, title }] of quests.entries()) {
    onProgress?.(index / quests.length);
    if (quest && (await solver.ask('verdict', quest, { signal })).result === 'unwinnable') titles.push(title);
  }
  return titles;
}

/** `text` is that of a pack with no errors. */
export async function downloadPackAsGame(app: App, text: string): Promise<void> {
  const pack = readPack(text) as Pack;
  const titles = await app.withProgress('Checking the quests…', (controls) => unwinnableTitles(app, pack, controls));
  const save = (): void => runOrWarn(downloadAsGame(fileNameFor(pack.name, 'pack'), text));
  if (titles.length === 0) save();
  else confirmIfUnwinnable('Download', { status: 'unwinnable', summary: `Cannot be won: ${titles.join(', ')}.` }, save);
}
