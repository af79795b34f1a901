import { linkKindIn } from '../../game/link-codec.ts';
import { readQuestLink } from '../../game/record.ts';
import type { ParsedText } from './parsed-text.ts';

const MAX_FILE_NAME_LENGTH = 60;

/** The text of a pasted quest, or of the quest in a pasted link. A damaged link throws an InputError. */
export function pastedQuestText(pasted: string): string {
  // A link in a quest's comments does not make the quest a link.
  const isLink = linkKindIn(pasted) === 'rfq' && /^\s*\S*rfq/.test(pasted);
  return isLink ? readQuestLink(pasted) : pasted;
}

/** The name to download a quest under, made from its title. */
export function fileNameOf({ layout }: ParsedText): string {
  const title = (layout.settings.title?.value ?? '').slice(0, MAX_FILE_NAME_LENGTH).toLowerCase();
  return `${title.match(/[\p{L}\p{N}]+/gu)?.join('-') ?? 'quest'}.txt`;
}
