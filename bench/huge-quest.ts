/** 128 x 128 with 64 monsters, who move every turn but are kept from the hero's road by a river. */
export const HUGE_QUEST = Array.from({ length: 128 }, (_, row) => {
  if (row === 3) return `H${'.u'.repeat(63)}D`;
  if (row === 5 || row === 6) return '~'.repeat(128);
  const line = Array.from({ length: 128 }, (__, col) => ((row * 31 + col * 17) % 23 === 0 ? 'TMb'[col % 3] : '.'));
  if (row >= 8 && row < 72) line[(row * 5) % 40] = 'OW'[row % 2];
  return line.join('');
}).join('\n');
