// Sending a quest out of the editor, as a link or as a file.
import { writeQuestLink } from '../../game/record.ts';
import { download } from '../../ui/browser/files.ts';
import { linkTo, share } from '../../ui/browser/share.ts';
import { openDialog } from '../../ui/kit/dialog.ts';
import { button, h } from '../../ui/kit/dom.ts';
import { runOrWarn } from '../../ui/kit/notices.ts';
import type { CheckResult } from '../model/check-result.ts';
import { fileNameOf } from '../model/import-export.ts';
import type { ParsedText } from '../model/parsed-text.ts';

/** The link holds the whole text, comments included. The author is asked first if the quest may be unwinnable. */
export function shareQuest(parsed: ParsedText, { status, summary }: CheckResult): void {
  const asFile = {
    advice: 'Send the file instead: it opens under My quests, in the editor.',
    download: (): void => downloadQuest(parsed),
  };
  const send = (): void => runOrWarn(share({ url: linkTo(`#${writeQuestLink(parsed.text)}`), asFile }));
  if (status !== 'unwinnable' && status !== 'checking') {
    send();
    return;
  }
  const confirm = button('Share anyway', () => {
    dialog.close();
    send();
  });
  const cancel = button('Keep editing', () => dialog.close(), { class: 'primary' });
  const reason = status === 'checking' ? 'The solver has not yet found whether this quest can be won.' : summary;
  const dialog = openDialog('Share it as it is?', [h('p', {}, reason), h('div', { class: 'row' }, cancel, confirm)]);
}

export function downloadQuest(parsed: ParsedText): void {
  download(fileNameOf(parsed), parsed.text);
}
