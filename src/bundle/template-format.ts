// What the template's builder and its users agree on.

/** In the built site's folder. It is not named .html, since some hosts add their own scripts to those. */
export const TEMPLATE_FILE = 'game-template.txt';

/** Each is in the template once, in this order. */
export const TITLE_SLOT = '@@title@@';
export const GAME_SLOT = '@@game@@';

/** For an element's text, and not for an attribute. */
export function escapeHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}
