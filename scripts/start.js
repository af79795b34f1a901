// `npm start [-- --port N --host H]`: from a fresh clone to a served game.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureBuilt, ensureInstalled } from './setup.js';

ensureInstalled();
ensureBuilt();
// In this process, so that stopping `npm start` stops the server.
process.argv.splice(2, 0, 'serve');
await import(pathToFileURL(resolve('dist/cli/main.js')).href);
