import { describe, expect, it } from 'vitest';
import { charOfFrame } from './actors.ts';
import { FRAMES, TILE } from './frames.ts';
import { titleBackdrop } from './title-backdrop.ts';

describe.each([
  [120, 260],
  [195, 422],
  [256, 341],
  [280, 130],
  [320, 180],
  [480, 270],
])('at %i by %i', (width, height) => {
  const { sprites, land } = titleBackdrop(width, height);
  const bottomOf = (sprite) => sprite.y + (sprite.height ?? FRAMES[sprite.frame][3]);

  it('has land down to the bottom and across', () => {
    expect(land.y + land.terrain.length * TILE).toBeGreaterThanOrEqual(height);
    expect(land.x + land.terrain[0].length * TILE).toBeGreaterThanOrEqual(width);
  });

  it('keeps each sprite on whole pixels, and on its side of the land, at every beat', () => {
    const sides = (beat) => sprites(beat).map((sprite) => bottomOf(sprite) <= land.y + 2);
    for (let beat = 0; beat < 600; beat += 7) {
      expect(sides(beat)).toEqual(sides(0));
      expect(sprites(beat).filter(({ x, y }) => !Number.isInteger(x) || !Number.isInteger(y))).toEqual([]);
    }
  });

  it('stands the actors on screen, between the heading and the cards', () => {
    const actors = sprites(0).filter(({ frame }) => charOfFrame(frame));
    expect(actors.map(({ frame }) => charOfFrame(frame))).toEqual(expect.arrayContaining(['H', '@', 'N']));
    for (const sprite of actors) {
      expect(sprite.x).toBeGreaterThanOrEqual(0);
      expect(sprite.x + TILE).toBeLessThanOrEqual(width);
      expect(sprite.y).toBeGreaterThanOrEqual(height * 0.25);
      expect(bottomOf(sprite)).toBeLessThanOrEqual(height * (height > width ? 0.58 : 0.68));
    }
  });
});
