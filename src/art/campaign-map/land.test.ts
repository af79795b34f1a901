import { describe, expect, test } from 'vitest';
import { cellAt, landOf, themeAt } from './land.ts';
import { layOut } from './layout.ts';
import { LONG_CAMPAIGN, VIEWS } from './testing.ts';
import { themeOf } from './themes.ts';

describe.each(Object.entries(VIEWS))('on %s', (_, view) => {
  const layout = layOut(LONG_CAMPAIGN, view);
  const land = landOf(layout);

  test('stops stand on open ground, and the road crosses nothing but rivers', () => {
    const under = (points) => [...new Set(points.map((point) => cellAt(land, point)?.piece ?? '.'))].sort();
    expect(under(layout.stops)).toEqual(['.']);
    expect(under(layout.stops.flatMap(({ road }) => road))).toEqual(['.', '~']);
  });

  test("each stop lies in its own chapter's land", () => {
    for (const stop of layout.stops)
      expect(themeAt(layout, stop), stop.stop.id).toBe(themeOf(LONG_CAMPAIGN[stop.chapter]));
  });
});
