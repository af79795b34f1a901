/**
 * The oldest browsers that have all the JavaScript and CSS that the game needs. The build compiles for them, and the
 * start-up check in index.html and docs/hosting.md name them.
 */
export const OLDEST_BROWSERS = { Chrome: '111', Edge: '111', Firefox: '121', Safari: '16.4' } as const;

export const BUILD_TARGET = [
  ...Object.entries(OLDEST_BROWSERS).map(([name, version]) => name.toLowerCase() + version),
  `ios${OLDEST_BROWSERS.Safari}`,
];
