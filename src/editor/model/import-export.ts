import { isObject, isQuestRef } from '../../game/attempt.ts';
import { decodeLink, linkKindIn } from '../../game/link-codec.ts';
import { readQuestLink } from '../../game/record.ts';
import { InputError } from '../../quest/input-error.ts';
import { SETTINGS } from '../../quest/layout.ts';
import { findBuiltIn } from '../../quest/load.ts';
import { isPack } from '../../quest/pack-heading.ts';
import { readQuest } from '../../quest/read.ts';
import { normalizeNewlines, type ParsedText } from './parsed-text.ts';

const MAX_FILE_NAME_LENGTH = 60;
const LINK_START = /(?:#|%23|\b)rf[gq]\d+-/;
const ADDRESS = /\bhttps?:\/\//;
const COMMENT_OR_SETTING = new RegExp(`^\\W{0,4}(${SETTINGS.join('|')})\\s?[:=].*|(?<![:/])//.*`, 'i');

/** The link in a message, from its encoded word on. */
function linkIn(message: string): string | undefined {
  if (linkKindIn(message)) return message;
  const start = message.search(LINK_START);
  return start < 0 ? undefined : message.slice(start);
}

/** Whether the text is a message with a link in it. A link in a quest's comments or settings does not make it one. */
function isMessage(text: string): boolean {
  const lines = normalizeNewlines(text).split('\n');
  const loose = lines.map((line) => line.replace(COMMENT_OR_SETTING, '')).join('\n');
  if (!linkIn(loose) && !ADDRESS.test(loose)) return false;
  const { quest, layout } = readQuest(text);
  return !quest && (linkIn(loose) !== undefined || layout.areas.length === 0);
}

async function builtInText(id: string): Promise<string> {
  const builtIn = await findBuiltIn(id);
  if (!builtIn) throw new InputError('This link is to a quest that this version of the game does not have.');
  return builtIn.text;
}

/** Only the quest is taken: the moves are not played, which could take long. */
async function recordedQuestText(link: string): Promise<string> {
  const json = decodeLink('rfg', link);
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    data = null;
  }
  if (!isObject(data) || !isQuestRef(data.quest))
    throw new InputError('This replay has been altered: it holds no quest.');
  return 'text' in data.quest ? data.quest.text : builtInText(data.quest.id);
}

/**
 * The text of a quest, or of the quest in a link or a replay, whatever message stands round the link. Rejects with an
 * InputError if the link is damaged or holds no quest.
 */
export async function importedQuestText(text: string): Promise<string> {
  if (isPack(text) || !isMessage(text)) return text;
  const link = linkIn(text);
  if (link) return linkKindIn(link) === 'rfq' ? readQuestLink(link) : recordedQuestText(link);
  const id = /[?&]quest=([\w-]+)/.exec(text)?.[1];
  if (id) return builtInText(id);
  throw new InputError(
    'This link does not hold a quest. Use the link that Share gives in the editor, or the quest’s text.',
  );
}

/** The name to download a quest under, made from its title. */
export function fileNameOf({ layout }: ParsedText): string {
  return fileNameFor(layout.settings.title?.value ?? '', 'quest');
}

export function fileNameFor(title: string, ifUntitled: string): string {
  const start = title.slice(0, MAX_FILE_NAME_LENGTH).toLowerCase();
  return `${start.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)?.join('-') ?? ifUntitled}.txt`;
}
