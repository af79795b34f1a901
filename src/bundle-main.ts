// Wires a game in one file together. It has the site's play screen, but none of its quests, its links or its editor.
import './ui/styles/all.css';
import { openFirstScreen } from './bundle/open-game.ts';
import { bundleStores } from './bundle/stores.ts';
import type { BundledGame } from './bundle/template.ts';
import { wireBundleTitle } from './bundle/title-screen.ts';
import { createApp } from './session/app.ts';
import { withProgressDialog } from './ui/dialogs/progress.ts';
import { byId } from './ui/kit/dom.ts';
import { runOrWarn } from './ui/kit/notices.ts';
import { wirePage } from './wire-page.ts';

const game: BundledGame = JSON.parse(byId('bundled-game').textContent ?? '');
const app = createApp(bundleStores(game.title), withProgressDialog);
const { startScenes } = wirePage(app);
wireBundleTitle(app, game);

runOrWarn(openFirstScreen(app, game).finally(startScenes));
