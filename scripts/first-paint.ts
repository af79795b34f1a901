// Two changes to the built index.html, each of which saves a slow phone a round trip.
import type { IndexHtmlTransformContext, Plugin } from 'vite';

/** Puts the stylesheet into the page, so that the Title can be read as soon as that arrives. */
export function inlineStyles(): Plugin {
  return {
    name: 'inline-styles',
    transformIndexHtml: {
      order: 'post',
      handler: (html: string, { bundle }: IndexHtmlTransformContext): string =>
        html.replace(/<link rel="stylesheet"[^>]*href="\.\/([^"]+)">/g, (link, file: string) => {
          const sheet = bundle?.[file];
          if (sheet?.type !== 'asset') return link;
          // The sheet's addresses were relative to assets/.
          return `<style>${String(sheet.source).replace(/url\("?\.\//g, '$&assets/')}</style>`;
        }),
    },
  };
}

/** On a slow connection the page's own code then arrives first, and runs while Phaser is still on its way. */
const HEAD_START_MS = 300;

/**
 * A link to a game asks for Phaser, and the art that every quest shows, without waiting for the page's code to do so.
 * The Title does not, since its buttons would wait behind them.
 */
export function preloadPhaser(): Plugin {
  return {
    name: 'preload-phaser',
    transformIndexHtml: {
      order: 'post',
      handler(html: string, { bundle = {} }: IndexHtmlTransformContext): string {
        const files = Object.values(bundle);
        const chunk = files.find((file) => file.type === 'chunk' && file.name === 'start-phaser');
        const art = files.find((file) => file.type === 'asset' && file.names.includes('common.png'));
        if (chunk?.type !== 'chunk' || !art) return html;
        const links = [chunk.fileName, ...chunk.imports].map(
          (file) => `<link rel="modulepreload" crossorigin href="./${file}">`,
        );
        links.push(`<link rel="preload" as="image" href="./${art.fileName}">`);
        const add = `setTimeout(() => document.head.insertAdjacentHTML('beforeend', '${links.join('')}'), ${HEAD_START_MS})`;
        return html.replace('</script>', `if (document.documentElement.dataset.mode === 'loading') ${add};</script>`);
      },
    },
  };
}
