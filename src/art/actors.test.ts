import { describe, expect, it } from 'vitest';
import { ACTOR_CHARS, BOULDER, isHero, isMonster, traitsOf } from '../engine/pieces.ts';
import { actorFrame, charOfFrame, POSES } from './actors.ts';
import { FRAMES } from './frames.ts';

const BEATS = [0, 1, 2, 3, 4, 5];

describe.each(ACTOR_CHARS)('%s', (char) => {
  const framesOf = (pose, ascii = false) => [...new Set(BEATS.map((beat) => actorFrame(char, pose, beat, ascii)))];

  it('is read back from every frame, each 16 or 18 wide and 16 to 20 tall', () => {
    for (const pose of POSES) {
      for (const frame of [...framesOf(pose), ...framesOf(pose, true)]) {
        expect(charOfFrame(frame)).toBe(char);
        expect([16, 18]).toContain(FRAMES[frame][2]);
        expect([16, 17, 18, 19, 20]).toContain(FRAMES[frame][3]);
      }
    }
  });

  it('has four different pictures for standing and stepping, or three if it does not breathe', () => {
    const pictures = new Set([...framesOf('idle'), ...framesOf('step')].map((frame) => FRAMES[frame].join()));
    expect(pictures.size).toBe(char === BOULDER ? 3 : 4);
  });

  it('has the poses that its traits call for, and stands still for the others', () => {
    const { winsAt, seesRing } = traitsOf(char);
    const mayWin = isHero(char) || winsAt !== null;
    const has = (pose) => framesOf(pose).join() !== framesOf('idle').join();
    expect(['attack', 'cheer', 'fallen', 'wraith'].map(has)).toEqual([
      isMonster(char),
      mayWin,
      mayWin,
      isHero(char) || seesRing,
    ]);
  });
});

it.each(['omen-orc', 'shadow', 'orc-flying', 'constructor'])('finds no actor in %s', (name) => {
  expect(charOfFrame(name)).toBeUndefined();
});
