// The oldest browsers that the bundles are built for.
export const OLDEST = { safari: 16, chrome: 109, firefox: 115 };
export const TARGET = Object.entries(OLDEST).map(([browser, version]) => browser + version);
