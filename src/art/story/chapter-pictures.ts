import { fallenCity } from './fallen-city.ts';
import { highPass } from './high-pass.ts';
import { mines } from './mines.ts';
import { moors } from './moors.ts';
import { mordor } from './mordor.ts';
import type { Picture } from './sheet.ts';
import { shire } from './shire.ts';

/** By the chapter's name. */
export const CHAPTER_PICTURES: Readonly<Record<string, Picture>> = {
  'The Shire': shire,
  'The Moors': moors,
  'The Fallen City': fallenCity,
  'The Mines': mines,
  'The High Pass': highPass,
  Mordor: mordor,
};
