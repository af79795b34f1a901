import { ACTOR_CHARS, type ActorChar } from '../engine/pieces.ts';
import { FRAMES, type FrameName } from './frames.ts';
import { SPRITE_NAMES } from './sprite-names.ts';

/** `wraith` is how the hero, and a monster that sees the Ring, stand and walk while it is on. */
export const POSES = ['idle', 'step', 'attack', 'snagged', 'cheer', 'fallen', 'wraith'] as const;
export type Pose = (typeof POSES)[number];

/** Breathing is slower than walking. */
const BEATS_PER_IDLE_FRAME = 3;

/** The picture of an actor, facing right. A pose that the actor lacks is shown as standing still. */
export function actorFrame(char: ActorChar, pose: Pose, beat: number, ascii: boolean): FrameName {
  const name = SPRITE_NAMES[char];
  if (ascii) return `${name}-ascii`;
  // With no cast here, an actor that has no idle frames does not compile.
  const idle: FrameName = `${name}-idle-${Math.floor(beat / BEATS_PER_IDLE_FRAME) % 2 ? 1 : 0}`;
  if (pose === 'idle') return idle;
  return [`${name}-${pose}-${beat % 2}`, `${name}-${pose}`].find(isFrameName) ?? idle;
}

function isFrameName(name: string): name is FrameName {
  return Object.hasOwn(FRAMES, name);
}

export function charOfFrame(name: string): ActorChar | undefined {
  return isFrameName(name) ? ACTOR_CHARS.find((char) => name.startsWith(`${SPRITE_NAMES[char]}-`)) : undefined;
}
