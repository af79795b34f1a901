import { expect, test } from 'vitest';
import { begin } from '../game/testing.ts';
import { muffled } from './notes.ts';
import { HEARTBEAT, LAST_UNSEEN_TURN, PLATE_RISES, PLATE_SINKS, soundOf } from './sounds.ts';
import { soundOfTurn } from './turn-sound.ts';

function play(quest, ...actions) {
  const game = begin(quest);
  let before = game.state;
  for (const action of actions) {
    before = game.state;
    game.act(action);
  }
  return { events: game.events, notes: soundOfTurn(game.events, { before, after: game.state }) };
}

test('with the Ring on, a step is muffled and a Rider is not', () => {
  const { events, notes } = play('ring: 1\n>H.......R', 'ring', 'e');
  expect(notes).toEqual([...muffled(soundOf(events[0])), ...soundOf(events[1]), ...HEARTBEAT]);
});

test('the last unseen turn has a warning of its own', () => {
  expect(play('ring: 1\n>H....', 'ring', 'e', 'e').notes).toEqual(expect.arrayContaining(LAST_UNSEEN_TURN));
});

test('a plate is heard to sink and to rise', () => {
  expect(play('Hp.p>', 'e').notes.slice(1)).toEqual(PLATE_SINKS);
  expect(play('Hp.p>', 'e', 'e').notes.slice(1)).toEqual(PLATE_RISES);
});

test('gates that open and shut in one turn are heard one after the other', () => {
  const { events, notes } = play('H.p....pW\n#g>######', 'e', 'e');
  const [opening, shutting] = events.filter(({ type }) => type === 'gates-moved').map((event) => soundOf(event).at(-1));
  const startOf = ({ pitch }) => notes.find((each) => each.pitch === pitch).at;
  expect(startOf(shutting)).toBeGreaterThan(startOf(opening) + opening.length);
});

test('a pack of wargs makes the sound of one', () => {
  expect(play('>H....WWW', 'e').notes).toEqual(play('>H....W', 'e').notes);
});
