// Every sound in the game, as a few notes for the synthesiser.
import type { Ending, GameEvent } from '../engine/events.ts';
import type { GoalChar, MonsterKind } from '../engine/pieces.ts';
import { delayed, melody, type Note, note } from './notes.ts';

export const BUMP = [note('sine', 130, 60, 0, 0.1, 1.4), note('noise', 300, 200, 0, 0.05, 0.6)];
export const REWIND = [note('triangle', 330, 520, 0, 0.06, 0.5)];

export const PLATE_SINKS = [note('square', 320, 140, 0.07, 0.04, 0.3), note('sine', 110, 70, 0.09, 0.1)];
export const PLATE_RISES = [note('square', 160, 300, 0.05, 0.04, 0.2)];

/** Each turn with the Ring on: a pulse, under two thin notes that beat against each other. */
export const HEARTBEAT = [
  note('sine', 95, 50, 0.1, 0.16, 1.4),
  note('sine', 85, 45, 0.3, 0.2),
  note('sine', 622, 610, 0.05, 1.2, 0.12),
  note('sine', 629, 618, 0.05, 1.2, 0.12),
];
export const LAST_UNSEEN_TURN = [
  ...HEARTBEAT,
  ...delayed(HEARTBEAT, 0.4),
  ...melody('triangle', [19, 13, 19, 13], 0.1, 0.1, 0.5),
];

/** A chime, and then the world sinks away. */
const RING_ON = [
  note('sine', 1760, 1780, 0, 0.4, 0.5),
  note('noise', 5000, 150, 0.18, 0.9, 1.2),
  note('sine', 440, 55, 0.18, 1, 0.9),
  note('sine', 466, 58, 0.18, 1, 0.7),
];
const RING_OFF = [
  note('noise', 200, 4500, 0.15, 0.4, 1.2),
  note('sine', 80, 440, 0.15, 0.35, 0.8),
  ...melody('triangle', [0, 7], 0.48, 0.07, 0.6),
];

/** The teeth of a ratchet, over a scrape. */
const GRIND = [0, 1, 2, 3].map((tooth) => note('square', 95, 70, 0.1 + tooth * 0.04, 0.035, 0.35));
const GATES_OPEN = [...GRIND, note('noise', 300, 900, 0.1, 0.25, 0.9), note('triangle', 392, 523, 0.26, 0.14, 0.5)];
const GATES_SHUT = [
  ...GRIND,
  note('noise', 900, 300, 0.1, 0.15, 0.9),
  note('square', 233, 225, 0.22, 0.2, 0.25),
  note('sine', 120, 45, 0.22, 0.18, 1.5),
];
const PIT_FILLS = [note('sine', 110, 35, 0.44, 0.3, 1.8), note('noise', 500, 120, 0.44, 0.35, 1.2)];

const MONSTER_APPEARS = [note('noise', 1400, 300, 0.05, 0.24, 0.35)];

// The attacks are timed to the animations in scenes/motion/losses.ts.
const MONSTER_SOUNDS: Readonly<Record<MonsterKind, { move: Note[]; attack: Note[]; cry?: Note[] }>> = {
  orc: {
    move: [note('square', 70, 50, 0.08, 0.05, 0.15)],
    attack: [
      note('sawtooth', 90, 150, 0.3, 0.35, 0.2),
      note('noise', 4000, 1500, 0.7, 0.12),
      note('sine', 160, 50, 0.84, 0.15, 1.6),
    ],
  },
  nazgul: {
    move: MONSTER_APPEARS,
    attack: [
      note('sawtooth', 900, 1700, 0.3, 0.45, 0.2),
      note('sawtooth', 950, 1620, 0.3, 0.45, 0.2),
      note('noise', 6000, 900, 0.78, 0.25),
    ],
  },
  warg: {
    move: [note('noise', 600, 400, 0.08, 0.05, 0.4)],
    attack: [note('sawtooth', 75, 55, 0.2, 0.35, 0.6), note('noise', 1200, 400, 0.6, 0.09, 1.6)],
    cry: [note('sawtooth', 600, 1300, 0.18, 0.08, 0.35), note('triangle', 1300, 350, 0.25, 0.3, 0.8)],
  },
  rider: {
    move: [0.05, 0.11, 0.19].map((hoof) => note('triangle', 420 - 500 * hoof, 110, hoof, 0.05, 0.9)),
    attack: [
      // The horse screams.
      ...[0, 1, 2, 3].map((shake) =>
        note('sawtooth', 1250 - 110 * shake, 900 - 90 * shake, 0.3 + 0.07 * shake, 0.12, 0.22),
      ),
      note('noise', 6000, 900, 0.7, 0.2),
      note('sine', 140, 45, 0.76, 0.2, 1.6),
    ],
  },
  gollum: {
    move: [0.06, 0.1, 0.14].map((paw) => note('noise', 2600, 1700, paw, 0.025, 0.45)),
    attack: [note('noise', 5500, 7500, 0.2, 0.4, 0.7), note('noise', 1600, 500, 0.6, 0.08, 1.5)],
    cry: [note('triangle', 700, 1100, 0.18, 0.1, 0.6), note('sawtooth', 1100, 220, 0.27, 0.45, 0.25)],
  },
};

const VICTORY_TUNES: Readonly<Record<GoalChar, Note[]>> = {
  D: [
    note('sine', 1760, 1780, 0.3, 0.5, 0.4),
    note('noise', 400, 50, 0.9, 1.1, 2.5),
    ...melody('triangle', [-7, -3, 0, 5, 9, 12], 1.2, 0.12),
  ],
  f: [
    ...melody('sine', [22, 19, 24], 0.3, 0.07, 0.4),
    note('noise', 2500, 5000, 0.6, 0.9, 0.4),
    ...melody('sine', [3, 7, 10, 15, 19, 22, 27], 0.65, 0.1),
  ],
  '>': melody('triangle', [-2, 3, 7, 10], 0.1, 0.1),
};

/** A cackling dance and a long wail, and then Mount Doom's own tune. */
const FALL_WITH_RING = [
  note('sine', 1760, 1780, 0.2, 0.4, 0.4),
  ...melody('square', [7, 13, 7, 13, 10, 16], 0.58, 0.11, 0.18),
  note('sawtooth', 1200, 180, 1.3, 0.5, 0.3),
  ...delayed(VICTORY_TUNES.D.slice(1), 0.78),
];

function endingTune(ending: Ending): Note[] {
  switch (ending.status) {
    case 'won':
      return ending.by === undefined ? VICTORY_TUNES[ending.goal] : FALL_WITH_RING;
    case 'lost':
      return [
        ...ending.caughtBy.flatMap((kind) => MONSTER_SOUNDS[kind].attack),
        ...melody('triangle', [-5, -9, -10, -17], 1, 0.18),
      ];
    case 'quit':
      return melody('triangle', [-2, -9], 0, 0.16, 0.8);
  }
}

function heroMoveSound({ how, to }: Extract<GameEvent, { type: 'hero-moved' }>): Note[] {
  switch (how) {
    case 'walked':
      // Left foot and right foot.
      return [note('triangle', (to.row + to.col) % 2 ? 190 : 165, 90, 0, 0.05, 0.8)];
    case 'passed':
      return melody('triangle', [-9, -12, -16, -21], 0.1, 0.06, 0.9);
    case 'teleported':
    case 'cheated':
      return [note('sine', 300, 1800, 0.1, 0.18, 0.7), note('sine', 1800, 600, 0.26, 0.18, 0.7)];
  }
}

export function soundOf(event: GameEvent): Note[] {
  switch (event.type) {
    case 'hero-moved':
      return heroMoveSound(event);
    case 'monster-moved':
      return event.how === 'cheated' ? MONSTER_APPEARS : MONSTER_SOUNDS[event.kind].move;
    case 'monster-fell':
      return [...(MONSTER_SOUNDS[event.kind].cry ?? []), ...delayed(PIT_FILLS, 0.07)];
    case 'boulder-pushed':
      return [note('noise', 220, 130, 0, 0.28, 2), note('triangle', 75, 55, 0, 0.22, 1.1)];
    case 'boulder-fell':
      return [note('sine', 420, 140, 0.2, 0.25, 0.4), ...PIT_FILLS];
    case 'gates-moved':
      return event.open ? GATES_OPEN : GATES_SHUT;
    case 'ring-put-on':
      return RING_ON;
    case 'ring-wore-off':
      return RING_OFF;
    case 'waited':
      return [note('sine', 520, 500, 0, 0.05, 0.35)];
    case 'crushed':
      return [note('noise', 3200, 1400, 0.03, 0.09), note('noise', 2200, 900, 0.1, 0.1, 0.7)];
    case 'picked-up':
      return melody('square', [14, 19, 26], 0.05, 0.06, 0.25);
    case 'unlocked':
      return [note('square', 900, 700, 0, 0.03, 0.3), note('sawtooth', 110, 190, 0.07, 0.25, 0.25)];
    case 'fizzled':
      return [note('sawtooth', 500, 70, 0.1, 0.25, 0.25)];
    case 'ended':
      return endingTune(event.ending);
  }
}
