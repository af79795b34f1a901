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

/** A link to a game asks for Phaser at once. The Title does not, since its buttons would wait behind it. */
export function preloadPhaser(): Plugin {
  return {
    name: 'preload-phaser',
    transformIndexHtml: {
      order: 'post',
      handler(html: string, { bundle = {} }: IndexHtmlTransformContext): string {
        const chunk = Object.values(bundle).find((file) => file.type === 'chunk' && file.name === 'start-phaser');
        if (chunk?.type !== 'chunk') return html;
        const links = [chunk.fileName, ...chunk.imports].map(
          (file) => `<link rel="modulepreload" crossorigin href="./${file}">`,
        );
        const add = `document.head.insertAdjacentHTML('beforeend', '${links.join('')}')`;
        return html.replace('</script>', `if (document.documentElement.dataset.mode === 'loading') ${add};</script>`);
      },
    },
  };
}
