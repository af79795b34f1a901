// npm runs this after an install, and before it packs the package.
import { hasBuildTools, NO_BUILD_TOOLS } from './setup.js';

// An install that left out the build's tools has done what it was asked. A package without the game would be broken.
const mustBuild = ['pack', 'publish'].includes(process.env.npm_command ?? '');
if (mustBuild || hasBuildTools()) await import('./build.js');
else console.log(NO_BUILD_TOOLS);
