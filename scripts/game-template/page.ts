// Turns index.html into the page of a game in one file, so that the play screen's HTML is written once.
import { escapeHtml, GAME_SLOT, TITLE_SLOT } from '../../src/bundle/template-format.ts';

export interface PageParts {
  readonly script: string;
  readonly styles: string;
  readonly icon: Buffer;
  readonly licences: string;
}

/** In a script, these would end the element or hide its end. They occur only in strings and regular expressions. */
function escapeScript(script: string): string {
  return script.replace(/<(?=\/script|!--)/gi, '\\x3C');
}

export function templatePage(siteHtml: string, { script, styles, icon, licences }: PageParts): string {
  const ending = [
    `<pre id="licences" hidden>${escapeHtml(licences)}</pre>`,
    `<script type="application/json" id="bundled-game">${GAME_SLOT}</script>`,
    `<script type="module">${escapeScript(script)}</script>`,
    '</body>',
  ];
  const changes: [RegExp, string][] = [
    [/data-mode="title"/, 'data-mode="loading"'],
    [/<title>.*<\/title>/, `<title>${TITLE_SLOT}</title>`],
    [/\s*<meta (name="(description|twitter:card|build)"|property=)[^>]*>/g, ''],
    [/\s*<link rel="(manifest|apple-touch-icon)"[^>]*>/g, ''],
    [/<link rel="icon"[^>]*>/, `<link rel="icon" href="data:image/png;base64,${icon.toString('base64')}">`],
    [/\s*<script type="module"[^>]*><\/script>/, ''],
    [/<main id="title">.*?<\/main>/s, '<main id="title"></main>'],
    [/<link rel="stylesheet"[^>]*>/, `<style>${styles}</style>`],
    [/<\/body>/, ending.join('\n')],
  ];
  return changes.reduce((html, [pattern, replacement]) => {
    if (html.search(pattern) < 0)
      throw new Error(`index.html no longer has ${pattern}, which the game template changes.`);
    return html.replace(pattern, () => replacement);
  }, siteHtml);
}
