// Makes a game in one file, by writing a quest or a pack into the page that scripts/game-template/ has built.
import { InputError } from '../quest/input-error.ts';
import { packErrors, readPack } from '../quest/pack.ts';
import { mustRead } from '../quest/read.ts';
import { titleOf } from '../text/names.ts';
import { escapeHtml, GAME_SLOT, TEMPLATE_FILE, TITLE_SLOT } from './template-format.ts';

/** What the page finds in its `#bundled-game` element, as JSON. */
export interface BundledGame {
  readonly title: string;
  /** The maker's file, comments included. */
  readonly text: string;
}

function gameTitle(text: string): string {
  const pack = readPack(text);
  if (!pack) return titleOf(mustRead(text));
  const [error] = packErrors(pack);
  if (error) throw new InputError(error);
  return pack.name;
}

/** Throws an InputError if the text has errors, or if the template is not whole. */
export function fillTemplate(template: string, text: string): string {
  const game: BundledGame = { title: gameTitle(text), text };
  const parts = template.split(new RegExp(`${TITLE_SLOT}|${GAME_SLOT}`));
  if (parts.length !== 3 || !template.trimEnd().endsWith('</html>')) {
    throw new InputError(`No game was made, because ${TEMPLATE_FILE} is damaged.`);
  }
  // With no "<" in it, nothing in the text can end its element or begin a comment.
  const json = JSON.stringify(game).replaceAll('<', '\\u003c');
  return [parts[0], escapeHtml(game.title), parts[1], json, parts[2]].join('');
}
