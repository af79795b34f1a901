// Builds the template of a game in one file: a page that holds its own code, styles, art, fonts and licences.
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build, normalizePath, type Plugin, type Rolldown } from 'vite';
import { TEMPLATE_FILE } from '../../src/bundle/template-format.ts';
import { BUILD_TARGET } from '../oldest-browsers.ts';
import { trimPhaser } from '../phaser/trim.ts';
import { templatePage } from './page.ts';

/** Source that takes a module's place. All but the first leave out what only the site can reach. */
const REPLACED: Readonly<Record<string, string>> = {
  'src/worker/start-worker.ts': "export * from '../bundle/start-worker.ts';",
  'src/quest/campaign.ts': 'export const STAGES = [];',
  'src/session/campaign-progress.ts': 'export {};',
  'src/ui/campaign-map/campaign-map.ts': 'export {};',
  'src/ui/story/after-win.ts': 'export {};',
  'src/ui/story/chapter-card.ts': 'export {};',
  'src/ui/dialogs/calendar.ts': 'export {};',
  'src/generator/daily.ts': 'export const daily = null;',
  'src/generator/series.ts': 'export const GENERATORS = null;',
  'src/generator/series-2/run-board.ts': 'export const runBoard = null;',
};

function replaceModules(root: string): Plugin {
  return { name: 'replace-modules', load: (id: string) => REPLACED[normalizePath(relative(root, id))] };
}

async function buildTemplate(root: string): Promise<string> {
  const { output } = (await build({
    root,
    mode: 'bundle',
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    plugins: [trimPhaser(root), replaceModules(root)],
    // A page on a disk may not start a module as a worker.
    worker: { format: 'iife', plugins: () => [replaceModules(root)] },
    build: {
      target: BUILD_TARGET,
      write: false,
      license: { fileName: 'licences.txt' },
      chunkSizeWarningLimit: 2000,
      modulePreload: false,
      cssCodeSplit: false,
      assetsInlineLimit: () => true,
      rolldownOptions: { input: join(root, 'src/bundle-main.ts'), output: { codeSplitting: false } },
    },
  })) as Rolldown.RolldownOutput;
  const built = (ending: string): string => {
    const [file, ...others] = output.filter(({ fileName }) => fileName.endsWith(ending));
    if (!file || others.length > 0) throw new Error(`The game template needs exactly one ${ending} file.`);
    return file.type === 'chunk' ? file.code : String(file.source);
  };
  const read = (path: string): string => readFileSync(join(root, path), 'utf8');
  const licences = [
    `# Ring & Fountain\n\n${read('LICENSE')}`,
    built('licences.txt'),
    `## Chakra Petch\n\n${read('node_modules/@fontsource/chakra-petch/LICENSE')}`,
  ].join('\n');
  const icon = readFileSync(join(root, 'assets/public/icon.png'));
  return templatePage(read('index.html'), { script: built('.js'), styles: built('.css'), icon, licences });
}

/** Adds the template to the built site. The development server builds it whenever it is asked for. */
export function gameTemplate(root: string): Plugin {
  return {
    name: 'game-template',
    async generateBundle(): Promise<void> {
      this.emitFile({ type: 'asset', fileName: TEMPLATE_FILE, source: await buildTemplate(root) });
    },
    configureServer({ middlewares }): void {
      middlewares.use(`/${TEMPLATE_FILE}`, (_, response, fail) => {
        buildTemplate(root).then((template) => response.end(template), fail);
      });
    },
  };
}
