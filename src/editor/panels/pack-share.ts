// Playing a pack that is being made, and sending it out as a link or as a file.
import { writeQuestLink } from '../../game/record.ts';
import { openPack } from '../../session/pack-play.ts';
import type { DraftPack } from '../../storage/packs.ts';
import { download } from '../../ui/browser/files.ts';
import { linkTo, share } from '../../ui/browser/share.ts';
import { button } from '../../ui/kit/dom.ts';
import { clearBanner, runOrWarn } from '../../ui/kit/notices.ts';
import { fileNameFor } from '../model/import-export.ts';
import { packText, playablePackText } from '../model/pack-draft.ts';
import { confirmPack } from './pack-check.ts';
import type { PackEditorOptions } from './pack-dialog.ts';
import { downloadAsGame } from './share.ts';

/** `contents` gives the pack as it stands when a button is pressed. */
export function packButtons(
  { app, back }: PackEditorOptions,
  contents: () => Omit<DraftPack, 'edited'>,
): HTMLElement[] {
  const { device } = app.stores;
  const action = (label: string, run: () => Promise<void>): HTMLElement =>
    button(label, () => {
      clearBanner();
      runOrWarn(run());
    });
  const sender = (label: string, verb: string, send: (text: string) => Promise<void>): HTMLElement =>
    action(label, async () => {
      const text = playablePackText(device, contents());
      await confirmPack(app, verb, text, () => runOrWarn(send(text)));
    });
  // A pack with errors can be downloaded too: it may be its author's only copy.
  const downloadPack = (): void => download(fileNameFor(contents().name, 'pack'), packText(device, contents()));
  const asFile = {
    advice: 'Send the file instead: it opens from Packs, under More on the Title.',
    download: downloadPack,
  };
  return [
    action('Play pack', async () => openPack(app, playablePackText(device, contents()), back)),
    sender('Share link', 'Share', (text) => share({ url: linkTo(`#${writeQuestLink(text)}`), asFile })),
    action('Download', async () => downloadPack()),
    sender('Download as a game', 'Download', (text) => downloadAsGame(fileNameFor(contents().name, 'pack'), text)),
  ];
}
