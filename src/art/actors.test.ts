import { describe, expect, it } from 'vitest';
import { ACTOR_CHARS, isHero } from '../engine/pieces.ts';
import { actorFrame, charOfFrame } from './actors.ts';
import { FRAMES } from './frames.ts';

const BEATS = [0, 1, 2, 3, 4, 5];

describe.each(ACTOR_CHARS)('%s', (char) => {
  const framesOf = (pose, ascii = false) => [...new Set(BEATS.map((beat) => actorFrame(char, pose, beat, ascii)))];

  it('is read back from every frame, each 16 or 18 wide and 16 to 20 tall', () => {
    for (const pose of ['idle', 'step', 'attack', 'snagged', 'cheer', 'fallen']) {
      for (const frame of [...framesOf(pose), ...framesOf(pose, true)]) {
        expect(charOfFrame(frame)).toBe(char);
        expect([16, 18]).toContain(FRAMES[frame][2]);
        expect([16, 17, 18, 19, 20]).toContain(FRAMES[frame][3]);
      }
    }
  });

  it('has four different pictures for standing and stepping', () => {
    expect(new Set([...framesOf('idle'), ...framesOf('step')].map((frame) => FRAMES[frame].join())).size).toBe(4);
  });

  it('has the poses of its kind, and stands still for the others', () => {
    const own = ['attack', 'cheer', 'fallen'].filter((pose) => framesOf(pose).join() !== framesOf('idle').join());
    expect(own).toEqual(isHero(char) ? ['cheer', 'fallen'] : ['attack']);
  });
});

it.each(['omen-orc', 'shadow', 'orc-flying', 'constructor'])('finds no actor in %s', (name) => {
  expect(charOfFrame(name)).toBeUndefined();
});
