import { splitLines } from './lines.ts';
import { findTitleLines, UNTITLED_PACK } from './pack.ts';
import { readQuest } from './read.ts';
import { safeText } from './safe-text.ts';
import { writeQuest } from './write.ts';

/** A quest's text with its one `title:` line first. Its comments are kept, unless moving the title would change it. */
function withTitleFirst(text: string, defaultTitle: string): string {
  const { quest, layout } = readQuest(text);
  const title = layout.settings.title?.value || defaultTitle;
  const lines = splitLines(text);
  const titleLines = [layout.settings.title?.line, ...findTitleLines(lines)];
  const others = lines.filter((_, index) => !titleLines.includes(index + 1));
  const moved = `${[`title: ${title}`, ...others].join('\n').replace(/\n+$/, '')}\n`;
  if (!quest) return moved;
  const clean = writeQuest({ ...quest, title });
  const reread = readQuest(moved).quest;
  return reread && writeQuest(reread) === clean ? moved : clean;
}

/** The file of a pack, from the texts of its quests. */
export function writePack(name: string, questTexts: readonly string[]): string {
  const quests = questTexts.map((text, index) => withTitleFirst(text, `Quest ${index + 1}`));
  return [`pack: ${safeText(name).trim() || UNTITLED_PACK}\n`, ...quests].join('\n');
}
