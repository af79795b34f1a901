import { QuestDocument } from './quest-document.ts';

export function documentOf(text: string): QuestDocument {
  const doc = new QuestDocument();
  doc.open(text);
  return doc;
}
