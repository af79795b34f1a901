// Written by `npm run atlas` from assets/sprites. Do not edit.
export const ATLAS_SIZE = { width: 256, height: 1296 };

/** How far down the atlas each sheet begins. */
export const SHEET_TOPS = {
  common: 560,
  'shire-buildings': 512,
  town: 448,
  moor: 368,
  'moor-buildings': 320,
  mordor: 208,
  'mordor-buildings': 160,
  underground: 0,
  sky: 1188,
};
