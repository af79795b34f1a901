import { FRAMES, type FrameName } from './frames.ts';

export type ActorChar = 'H' | '@' | 'N' | 'O' | 'W';
export type Pose = 'idle' | 'step' | 'attack' | 'cheer' | 'fallen';

const NAMES: Readonly<Record<ActorChar, string>> = { H: 'hobbit', '@': 'adventurer', N: 'nazgul', O: 'orc', W: 'warg' };

/** Beats to a frame of standing still: breathing is slower than walking. */
const BREATH = 3;

/** The picture of an actor, facing right. A pose that the actor lacks is shown as standing still. */
export function actorFrame(char: ActorChar, pose: Pose, beat: number, ascii: boolean): FrameName {
  const name = NAMES[char];
  if (ascii) return `${name}-ascii` as FrameName;
  const frame = `${name}-${pose}-${(pose === 'idle' ? Math.floor(beat / BREATH) : beat) % 2}`;
  const found = [frame, `${name}-${pose}`].find((each) => each in FRAMES);
  return (found as FrameName | undefined) ?? actorFrame(char, 'idle', beat, ascii);
}

export function charOfFrame(name: string): ActorChar | undefined {
  if (!Object.hasOwn(FRAMES, name)) return undefined;
  return (Object.keys(NAMES) as ActorChar[]).find((char) => name.startsWith(`${NAMES[char]}-`));
}
