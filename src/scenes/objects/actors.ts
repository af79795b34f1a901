import type Phaser from 'phaser';
import type { ActorId, View } from '../../art/view.ts';
import type { ActorChar } from '../../engine/pieces.ts';
import { type Square, sameSquare } from '../../engine/squares.ts';
import { Actor } from './actor.ts';

/** The sprites of the hero, the monsters and the boulders of one area. */
export class Actors {
  readonly #scene: Phaser.Scene;
  readonly #ascii: boolean;
  readonly #all = new Map<ActorId, Actor>();

  constructor(scene: Phaser.Scene, ascii: boolean) {
    this.#scene = scene;
    this.#ascii = ascii;
  }

  get(id: ActorId): Actor {
    return this.#all.get(id) as Actor;
  }

  /** The boulder that is on a square, or rolling to it. */
  boulderAt(square: Square): Actor {
    const found = [...this.#all].find(([id, actor]) => id.startsWith('boulder') && sameSquare(actor.square, square));
    return found?.[1] as Actor;
  }

  /** Stands each on its square. Those that have fallen into pits go, and come back on an undo. */
  show({ actors }: View): void {
    const ids = new Set(actors.map(({ id }) => id));
    for (const [id, actor] of this.#all) {
      if (ids.has(id)) continue;
      actor.destroy();
      this.#all.delete(id);
    }
    actors.forEach((view, index) => {
      if (this.#all.has(view.id)) {
        this.get(view.id).stand(view.at);
        return;
      }
      const actor = new Actor(this.#scene, view, this.#ascii, index).stand(view.at);
      this.#all.set(view.id, actor);
      actor.face(this.get('hero'));
    });
  }

  /** Those that see the Ring turn toward its wearer. */
  showRing(isOn: boolean): void {
    for (const actor of this.#all.values()) {
      actor.showRing(isOn);
      if (isOn && actor.isWraith) actor.face(this.get('hero'));
    }
  }

  /** The monsters that see the Ring. */
  hunters(): Actor[] {
    return [...this.#all.values()].filter((actor) => actor.isWraith && actor !== this.get('hero'));
  }

  sortByRow(): void {
    for (const actor of this.#all.values()) actor.sortByRow();
  }

  /** Who is drawn, and where. */
  read(): { char: ActorChar; square: Square }[] {
    return [...this.#all.values()].flatMap((actor) => actor.read() ?? []);
  }

  destroy(): void {
    for (const actor of this.#all.values()) actor.destroy();
  }
}
