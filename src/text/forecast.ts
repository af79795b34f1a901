// What a previewed move would lead to, in words.
import type { Move } from '../engine/actions.ts';
import type { Refusal } from '../engine/events.ts';
import type { Certainty, Forecast, MonsterForecast } from '../engine/forecast.ts';
import { PIECES, traitsOf } from '../engine/pieces.ts';
import type { Quest } from '../engine/quest.ts';
import type { Snag } from '../engine/snags.ts';
import { directionTo, distance, type Square, sameSquare } from '../engine/squares.ts';
import type { State } from '../engine/state.ts';
import { tellGatesMove } from './gates.ts';
import { capital, DIRECTION_NAMES, monsterName, moveWords, offsetName, theMonster } from './names.ts';
import { tellRefusal } from './tell.ts';

const MOST_MONSTERS = 3;
/** A longer list of what a monster may do tells less than saying that the dice decide. */
const MOST_CHOICES = 2;

const CAUGHT: Readonly<Record<Certainty, string>> = { yes: 'you are caught', maybe: 'you may be caught', no: '' };

function tellCarry({ hero }: State, { target, landing }: Forecast): string {
  if (!landing) return 'you land on a random square';
  if (landing.area !== hero.area) return 'you leave this area';
  return sameSquare(landing, target) ? '' : `you come out ${offsetName(hero, landing)}`;
}

function tellPush({ boulder }: Forecast): string {
  if (!boulder) return '';
  return boulder.falls ? 'you push the boulder into the pit' : 'you push the boulder';
}

/** Empty if the move ends the game, or if the Ring neither goes on nor comes off. */
function tellRing({ ring }: State, move: Move, { wins, caught }: Forecast): string {
  if (wins || caught === 'yes') return '';
  return move === 'ring' ? 'you vanish' : ring.turns === 1 ? 'your last unseen turn' : '';
}

function tellSnag({ by }: Snag): string {
  return `snagged ${traitsOf(by).clearedByHero ? 'on' : 'behind'} ${PIECES[by].phrase}`;
}

/** A far square is given from where the hero stands now, as looking around gives it. */
function tellGoing(hero: Square, from: Square, to: Square): string {
  if (sameSquare(from, to)) return 'stays';
  const direction = directionTo(from, to);
  if (direction) return `steps ${DIRECTION_NAMES[direction]}`;
  return sameSquare(hero, to) ? 'lands where you stand now' : `lands ${offsetName(hero, to)} of here`;
}

function tellMonster(name: string, hero: Square, { from, squares, isRandom, falls, snag }: MonsterForecast): string {
  if (isRandom) return `${name} moves at random`;
  if (squares.length === 0 || squares.length > MOST_CHOICES) return `${name}’s move depends on the dice`;
  if (snag) return `${name} stays, ${tellSnag(snag)}`;
  return `${name} ${squares.map((to) => tellGoing(hero, from, to)).join(' or ')}${falls ? ', into a pit' : ''}`;
}

/** `monsters` are nearest first. */
function nameAmong(monsters: readonly MonsterForecast[], monster: MonsterForecast): string {
  const alike = monsters.filter(({ kind }) => kind === monster.kind);
  const name = monsterName(monster.kind);
  if (alike.length === 1) return theMonster(monster.kind);
  if (alike[0] === monster) return `the nearest ${name}`;
  return `the ${alike.length === 2 ? 'other' : 'next'} ${name}`;
}

function tellMonsters(quest: Quest, { hero }: State, { monsters }: Forecast): string[] {
  const away = ({ from }: MonsterForecast): number => distance(hero, from, quest.moves);
  const nearest = monsters.toSorted((a, b) => away(a) - away(b));
  const told = nearest.slice(0, MOST_MONSTERS).map((each) => tellMonster(nameAmong(nearest, each), hero, each));
  return nearest.length > MOST_MONSTERS ? [...told, `${nearest.length - MOST_MONSTERS} more further off`] : told;
}

/** "East: the nearest warg steps south. The other warg stays, snagged on a bush." The hero's fate comes first. */
export function tellForecast(
  quest: Quest,
  state: State,
  move: Move,
  forecast: Forecast | { readonly refusal: Refusal },
): string {
  const heading = capital(moveWords(move).name);
  if (forecast.refusal) return `${heading}: not possible. ${tellRefusal(quest, forecast.refusal)}`;
  const { wins, caught, gatesOpen } = forecast;
  const [first = 'safe', ...rest] = [
    tellCarry(state, forecast),
    wins ? 'you win' : CAUGHT[caught],
    tellRing(state, move, forecast),
    tellPush(forecast),
    ...tellMonsters(quest, state, forecast),
    gatesOpen === null ? '' : tellGatesMove(quest, state.hero.area, gatesOpen),
  ].filter(Boolean);
  return `${heading}: ${[first, ...rest.map(capital)].join('. ')}.`;
}
