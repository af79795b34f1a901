import { describe, expect, it } from 'vitest';
import { STAGES } from '../quest/campaign.ts';
import { mustRead } from '../quest/read.ts';
import { autotile } from './autotile.ts';
import { bridgeAt, isCave } from './landmarks.ts';
import { SOIL_BANDS } from './regions.ts';

it.each([
  ['.~. ... .~.', 'shire', 'west-east'],
  ['... ~k~ ...', 'mines', 'north-south'],
  ['.~. ~.. ...', 'shire', null],
  ['.~. .T. .~.', 'shire', null],
  ['.~. ... .~.', 'moor', null],
  ['.~. ... .~.', 'mordor', null],
])('finds that the bridge in the middle of %s, in the %s look, is %s', (map, look, way) => {
  expect(bridgeAt(map.split(' '), () => SOIL_BANDS[look][0][1], 2, 2)).toBe(way);
});

it.each([
  ['MMM MXM MMM', 'mordor', true],
  ['~D~ ~.~ MXM', 'mordor', true],
  ['MMM MX. MMM', 'mordor', false],
  ['MuM MXM MMM', 'mordor', false],
  ['MMM M.M MMM', 'mordor', false],
  ['MMM MXM MMM', 'moor', false],
])('finds whether %s, in the %s look, is a cave: %s', (map, look, wanted) => {
  expect(isCave(map.split(' '), look)).toBe(wanted);
});

describe('the campaign', () => {
  const areas = STAGES.flatMap(({ text }) => mustRead(text).areas);
  const areasWith = (frame) =>
    areas
      .filter(({ rows, look }) => {
        const terrain = rows.map((line) => line.replace(/[HWON]/g, '.'));
        return autotile(terrain, look).props.some(({ frames }) => frames[0] === frame);
      })
      .map(({ name }) => name);

  it.each([
    ['duck-0', 'The Pond'],
    ['ferry', 'The Landing'],
    ['cobweb', 'The Larder'],
  ])('has a %s in %s', (frame, name) => {
    expect(areasWith(frame)).toContain(name);
  });
});
