import Phaser from 'phaser';

/** Phaser's clock has no public list of its timers. e2e/phaser-build.spec.ts fails if these fields move. */
interface ClockLists {
  readonly _active: readonly Phaser.Time.TimerEvent[];
  readonly _pendingInsertion: readonly Phaser.Time.TimerEvent[];
}

function hasTimer(clock: Phaser.Time.Clock): boolean {
  const { _active, _pendingInsertion } = clock as unknown as ClockLists;
  return _pendingInsertion.length > 0 || _active.some(({ hasDispatched }) => !hasDispatched);
}

function hasEffect(camera: Phaser.Cameras.Scene2D.Camera): boolean {
  const { fadeEffect, flashEffect, shakeEffect, panEffect, zoomEffect, rotateToEffect } = camera;
  return [fadeEffect, flashEffect, shakeEffect, panEffect, zoomEffect, rotateToEffect].some((each) => each.isRunning);
}

function isPlayingOnce(object: Phaser.GameObjects.GameObject): boolean {
  if (object instanceof Phaser.GameObjects.Container) return object.list.some(isPlayingOnce);
  return object instanceof Phaser.GameObjects.Sprite && object.anims.isPlaying && object.anims.repeat !== -1;
}

/** Whether a scene has a tween, a timer, a camera effect or a sprite animation that is on its way to an end. */
export function isMoving({ tweens, time, cameras, children }: Phaser.Scene): boolean {
  return (
    tweens.getTweens().length > 0 ||
    hasTimer(time) ||
    cameras.cameras.some(hasEffect) ||
    children.list.some(isPlayingOnce)
  );
}

/** Drops a scene's tweens, timers and camera effects. Their callbacks never run. */
export function stopMoving({ tweens, time, cameras }: Phaser.Scene): void {
  tweens.killAll();
  time.clearPendingEvents().removeAllEvents();
  for (const camera of cameras.cameras) camera.resetFX();
}
