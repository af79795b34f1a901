import type { IndexHtmlTransformContext, Plugin } from 'vite';

/** Puts the page's stylesheet into index.html, which saves the Title a round trip before it can be read. */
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
          return `<style>${String(sheet.source).replaceAll('url(./', 'url(./assets/')}</style>`;
        }),
    },
  };
}
