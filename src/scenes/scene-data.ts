import Phaser from 'phaser';
import type { Page, PageEvent } from '../game/page.ts';
import type { Change, Session } from '../session/session.ts';
import { usesAtlas } from './setup/atlas.ts';

/** What Boot, Title and World are started with. */
export interface SceneData {
  readonly session: Session;
  readonly page: Page;
}

/** The scene that should be running. */
export function sceneFor({ textures }: Phaser.Scene, { session, page }: SceneData): 'Boot' | 'Title' | 'World' {
  if (!usesAtlas(textures, page.atlas())) return 'Boot';
  return session.game ? 'World' : 'Title';
}

/** Hears the session's changes until the scene shuts down. */
export function onChange(scene: Phaser.Scene, session: Session, listener: (change: Change) => void): void {
  scene.events.once(Phaser.Scenes.Events.SHUTDOWN, session.subscribe(listener));
}

/** Hears one of the game's global events until the scene shuts down. */
export function onGameEvent(scene: Phaser.Scene, event: PageEvent | 'hidden', listener: () => void): void {
  scene.game.events.on(event, listener);
  scene.events.once(Phaser.Scenes.Events.SHUTDOWN, () => scene.game.events.off(event, listener));
}
