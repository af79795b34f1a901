// window.ringAndFountain. game/api.ts says what each member promises.

import type { RingAndFountain, Snapshot } from '../../game/api.ts';
import { writeRecord } from '../../game/record.ts';
import { loadQuest, refTo } from '../../quest/load.ts';
import type { App } from '../../session/app.ts';
import { scriptedPlay } from '../../session/scripted-play.ts';
import type { Viewport } from '../play/viewport.ts';
import { putCardAway } from '../story/card-on-screen.ts';

type Scenes = Pick<RingAndFountain, 'scene' | 'drawn' | 'frames' | 'settled'>;

export function automation(app: App, scenes: Scenes, viewport: Viewport): RingAndFountain {
  const { session, starter, walk } = app;
  const settled = async (): Promise<void> => {
    await walk.finished();
    viewport.check();
    await scenes.settled();
    // The ending's panel waits for the same frame, and may change the room.
    await Promise.resolve();
    viewport.check();
    await scenes.settled();
  };
  return {
    async start(quest: string, seed?: string): Promise<Snapshot> {
      if (typeof quest !== 'string') throw new TypeError('start() takes a built-in id or the text of a quest.');
      starter.startInTab(await loadQuest(refTo(quest)), seed === undefined || seed === null ? undefined : String(seed));
      await settled();
      return session.snapshot() as Snapshot;
    },
    ...scriptedPlay(app),
    snapshot: () => session.snapshot(),
    settled,
    scene: scenes.scene,
    drawn: scenes.drawn,
    squareCenter(row: number, col: number): { x: number; y: number } | null {
      putCardAway();
      if (!session.activeGame || !Number.isInteger(row) || !Number.isInteger(col)) return null;
      viewport.check();
      return viewport.centerOf({ row, col });
    },
    record: () => session.game && writeRecord(session.game, session.recorded),
    frames: scenes.frames,
  };
}
