import { LIMITS } from '../../engine/quest.ts';
import { decodeQuestFile } from '../../quest/decode.ts';

export const QUEST_FILE_TYPES = '.txt,.csv,.tsv,text/*';

/** The text of a quest or a pack that the player chose. Rejects with an InputError if it is too large, or is not text. */
export async function readQuestFile(file: File): Promise<string> {
  // One byte past the limit is enough for it to be refused.
  return decodeQuestFile(new Uint8Array(await file.slice(0, LIMITS.fileBytes + 1).arrayBuffer()));
}
