import type Phaser from 'phaser';
import { actorFrame, POSES, type Pose } from '../../art/actors.ts';
import type { FrameName } from '../../art/frames.ts';
import { ACTOR_CHARS, type ActorChar } from '../../engine/pieces.ts';
import { ATLAS } from './atlas.ts';

/** One frame of ambient motion, such as water, torches and breathing. */
export const BEAT_MS = 200;
/** An actor's loop is this many beats long. */
export const POSE_BEATS = 6;

export const EFFECTS = {
  smoke: ['smoke-0', 'smoke-1', 'smoke-2', 'smoke-3'],
  sparkle: ['sparkle-0', 'sparkle-1', 'sparkle-2', 'sparkle-3'],
  dust: ['dust-0', 'dust-1', 'dust-2'],
  burst: ['burst-0', 'burst-1', 'burst-2', 'burst-3'],
  slash: ['slash-0', 'slash-1', 'slash-2'],
  bite: ['bite-0', 'bite-1'],
  door: ['door-1', 'door-2', 'door-2'],
  blaze: ['blaze-0', 'blaze-1', 'blaze-2'],
  glow: ['glow-torch'],
} as const satisfies Record<string, readonly FrameName[]>;

export type EffectName = keyof typeof EFFECTS;

export function createAnimations(anims: Phaser.Animations.AnimationManager): void {
  for (const [name, frames] of Object.entries(EFFECTS)) createAnimation(anims, name, frames);
  for (const char of ACTOR_CHARS) {
    for (const pose of POSES) {
      const frames = Array.from({ length: POSE_BEATS }, (_, beat) => actorFrame(char, pose, beat, false));
      createAnimation(anims, poseKey(char, pose), frames);
    }
  }
}

/** Returns the key. An animation that exists already is left as it is. */
export function createAnimation(
  anims: Phaser.Animations.AnimationManager,
  key: string,
  frames: readonly FrameName[],
): string {
  if (!anims.exists(key)) {
    anims.create({ key, frames: frames.map((frame) => ({ key: ATLAS, frame })), frameRate: 1000 / BEAT_MS });
  }
  return key;
}

export function poseKey(char: ActorChar, pose: Pose): string {
  return `${char} ${pose}`;
}

/** The argument of `sprite.play` for an endless loop. Loops count as ambient motion, and keep no frames coming. */
export function loop(key: string, startFrame = 0): Phaser.Types.Animations.PlayAnimationConfig {
  return { key, startFrame, repeat: -1 };
}
