// Every square that the hero, the boulders and the monsters might ever get to. Each doubt is settled in the player's
// favour: doors open, monsters go where they are wanted, and one boulder can fill any number of pits.
import { victoryAt } from '../engine/endings.ts';
import { charAt } from '../engine/grid.ts';
import { waitsForRing } from '../engine/monster-choices.ts';
import { type Char, GROUND, kindOf, monsterTraits, traitsOf } from '../engine/pieces.ts';
import { partnerOf } from '../engine/places.ts';
import { LIMITS, type Quest } from '../engine/quest.ts';
import { isBeside, OFFSETS, type Place, type Square } from '../engine/squares.ts';
import { type Monster, NOWHERE, platesOf, type State, terrainOf } from '../engine/state.ts';

/** How many squares may be looked at, so that the largest map does not hold up a turn. */
const MOST_VISITS = 20_000;

type Places = Map<number, Place>;

const idOf = ({ area, row, col }: Place): number => (area * (LIMITS.side + 2) + row) * (LIMITS.side + 2) + col;
const placesOf = (places: readonly Place[]): Places => new Map(places.map((place) => [idOf(place), place]));

function stepFrom({ area, row, col }: Place, offset: Square): Place {
  return { area, row: row + offset.row, col: col + offset.col };
}

/** The sets only grow, and each feeds the others, so they are spread in rounds until none of them changes. */
export class LooseReach {
  /** False only if there is certainly no win. The sets are then complete. */
  readonly mayWin: boolean;
  readonly #quest: Quest;
  readonly #state: State;
  readonly #hero: Places;
  readonly #boulders: Places;
  readonly #monsters: readonly (readonly [Monster, Places])[];
  /** The boulders that no push has been found for. */
  readonly #stuck: Places;
  readonly #filledPits: Places = new Map();
  /** The pits, gates and boulders that have stopped the hero, or a monster that could win. */
  readonly #stoppedBy: Places = new Map();
  #hasGrown = true;
  #visits = 0;

  constructor(quest: Quest, state: State) {
    this.#quest = quest;
    this.#state = state;
    this.#hero = placesOf([state.hero]);
    this.#boulders = placesOf(state.boulders);
    this.#stuck = placesOf(state.boulders);
    this.#monsters = state.monsters.filter(({ area }) => area !== NOWHERE).map((each) => [each, placesOf([each])]);
    let mayWin = false;
    while (this.#hasGrown && !mayWin) {
      this.#hasGrown = false;
      this.#stoppedBy.clear();
      mayWin = this.#spreadHero() || this.#monsters.some(([monster, range]) => this.#spreadMonster(monster, range));
    }
    this.mayWin = mayWin;
  }

  /** The pits, gates and boulders that are in the way for good, nearest the hero first. */
  get obstacles(): Place[] {
    return [...this.#stoppedBy.values()];
  }

  /** The plates of an area that no boulder and no monster can get to, with those that the hero cannot reach first. */
  unheldPlates(area: number): Place[] {
    const plates = platesOf(terrainOf(this.#state, area)).map((plate) => ({ area, ...plate }));
    const isHeld = (id: number): boolean => this.#boulders.has(id) || this.#monsters.some(([, range]) => range.has(id));
    const isNear = (plate: Place): number => Number(this.#hero.has(idOf(plate)));
    return plates.filter((plate) => !isHeld(idOf(plate))).sort((a, b) => isNear(a) - isNear(b));
  }

  #add(places: Places, place: Place): void {
    if (places.has(idOf(place))) return;
    places.set(idOf(place), place);
    this.#hasGrown = true;
  }

  /** The piece on a square once all that may clear it has done so. */
  #pieceAt(place: Place): Char | undefined {
    const char = charAt(terrainOf(this.#state, place.area), place);
    if (!char || char === GROUND) return char;
    const { clearedByHero, swallows } = traitsOf(char);
    const clearers = clearedByHero ? this.#hero : swallows ? this.#filledPits : null;
    return clearers?.has(idOf(place)) ? GROUND : char;
  }

  /** The hero can hold one plate for anyone else, but for their own step only if it is beside the gate. */
  #mayOpen(gate: Place, forHero: boolean): boolean {
    const { area } = gate;
    const plates = platesOf(terrainOf(this.#state, area));
    const heroMayHold = (plate: Square): boolean =>
      this.#hero.has(idOf({ area, ...plate })) && (!forHero || isBeside(plate, gate, this.#quest.moves));
    this.#visits += plates.length;
    const weights = [...this.#state.monsters, ...this.#state.boulders].filter((each) => each.area === area).length;
    const unheld = this.unheldPlates(area);
    return (
      unheld.length <= 1 && unheld.every(heroMayHold) && weights + Number(plates.some(heroMayHold)) >= plates.length
    );
  }

  /** Takes a boulder or a monster onto a square, or into its pit, if it could go there. */
  #enter(range: Places, to: Place, fallsIntoPits: boolean): boolean {
    const char = this.#pieceAt(to);
    if (!char || this.#stuck.has(idOf(to))) return false;
    const { floor, opensWithPlates, swallows } = traitsOf(char);
    if (swallows && fallsIntoPits) this.#add(this.#filledPits, to);
    else if (floor && (!opensWithPlates || this.#mayOpen(to, false))) this.#add(range, to);
    else return false;
    return true;
  }

  #isObstacle(place: Place, char: Char): boolean {
    return traitsOf(char).swallows || traitsOf(char).opensWithPlates || this.#stuck.has(idOf(place));
  }

  /** True at a win, and when the work has run out. A teleporter lands nowhere that this walk does not reach. */
  #spreadHero(): boolean {
    const { moves } = this.#quest;
    for (const from of this.#hero.values()) {
      if (++this.#visits > MOST_VISITS || victoryAt(terrainOf(this.#state, from.area), from, moves)) return true;
      for (const offset of OFFSETS[moves]) {
        const to = stepFrom(from, offset);
        const char = this.#pieceAt(to);
        if (!char || traitsOf(char).solid) continue;
        const isShut = traitsOf(char).opensWithPlates && !this.#mayOpen(to, true);
        if (!isShut && this.#boulders.has(idOf(to)) && this.#enter(this.#boulders, stepFrom(to, offset), true)) {
          if (this.#stuck.delete(idOf(to))) this.#hasGrown = true;
        }
        if (isShut || traitsOf(char).swallows || this.#stuck.has(idOf(to))) this.#stoppedBy.set(idOf(to), to);
        else this.#add(this.#hero, to);
        if (kindOf(char) === 'passage') this.#add(this.#hero, partnerOf(this.#quest, to));
      }
    }
    return false;
  }

  /** True if it may win the quest, and when the work has run out. */
  #spreadMonster(monster: Monster, range: Places): boolean {
    const { winsAt, fallsIntoPits, movesAnywhere } = monsterTraits(monster.kind);
    const { uses, turns } = this.#state.ring;
    if (waitsForRing(monster) && uses + turns === 0) return false;
    // A cheat can leave a monster far from its omen, and it still goes there.
    if (monster.omen) this.#add(range, { area: monster.area, ...monster.omen });
    if (movesAnywhere) {
      // Of all that it can land on, only the plates matter.
      for (const plate of platesOf(terrainOf(this.#state, monster.area))) {
        this.#enter(range, { area: monster.area, ...plate }, false);
      }
      return false;
    }
    for (const from of range.values()) {
      if (++this.#visits > MOST_VISITS) return true;
      for (const offset of OFFSETS[this.#quest.moves]) {
        const to = stepFrom(from, offset);
        const char = this.#pieceAt(to);
        if (char === winsAt) return true;
        if (this.#enter(range, to, fallsIntoPits) || !winsAt || !char) continue;
        if (this.#isObstacle(to, char)) this.#stoppedBy.set(idOf(to), to);
      }
    }
    return false;
  }
}
