// A pack's quests as stages: the names that their games are kept under, and their pars and stars.
import type { Quest } from '../engine/quest.ts';
import { type Pack, type PackQuest, readPack } from '../quest/pack.ts';
import { starLimits } from '../quest/stars.ts';
import { rollsDice } from '../solver/uses-dice.ts';
import { rulesOf, shortHash } from '../storage/drafts.ts';
import { KEEP_OURS, type LocalStore } from '../storage/local-store.ts';
import { isStoredPar, listPacks, PAR_PREFIX, type StoredPar } from '../storage/packs.ts';
import { bestTurns, resultOf, starsOf } from '../storage/results.ts';
import { SaveSlot } from '../storage/saves.ts';
import { count } from '../text/names.ts';
import type { JobControls } from '../worker/client.ts';
import type { App } from './app.ts';
import type { ScoredStage } from './ending-summary.ts';

/** A quest of a pack that has no errors. */
export interface PackStage extends PackQuest {
  readonly quest: Quest;
  /** Its place in the pack, from 1. */
  readonly number: number;
  /** What its game and its results are kept under. */
  readonly name: string;
}

/**
 * A stage's name comes from the pack's name and the quest's rules. So its stars outlast any change to its place, its
 * wording or the other quests, and are never given for a map that was not played.
 */
export function stagesOf(pack: Pack): PackStage[] {
  const copies = new Map<string, number>();
  return pack.quests.flatMap((entry, index) => {
    const { quest } = entry;
    if (!quest) return [];
    const name = `pack-${shortHash(pack.name)}-${shortHash(rulesOf(quest))}`;
    const copy = (copies.get(name) ?? 0) + 1;
    copies.set(name, copy);
    return [{ ...entry, quest, number: index + 1, name: copy > 1 ? `${name}-${copy}` : name }];
  });
}

export function knownPar(store: LocalStore, { name }: PackStage): StoredPar | null {
  return store.read(PAR_PREFIX + name, isStoredPar);
}

/** The solver is asked once for each stage. */
export async function findPar({ stores, solver }: App, stage: PackStage, controls: JobControls): Promise<StoredPar> {
  const known = knownPar(stores.device, stage);
  if (known) return known;
  const { result, par, seed } = await solver.ask('verdict', stage.quest, controls);
  stores.device.write<StoredPar>(PAR_PREFIX + stage.name, { result, par, seed }, isStoredPar, KEEP_OURS);
  return { result, par, seed };
}

/** Null where there is no par to measure a win by. */
export function scoringOf({ quest, number }: PackStage, par: number | null): ScoredStage | null {
  if (par === null) return null;
  return { number, par, parWithoutRing: null, ...starLimits(par, rollsDice(quest) && !quest.omens) };
}

/** Without a par, a win earns the one star that any win does. */
export function packStars(store: LocalStore, stage: PackStage): number {
  const result = resultOf(store, stage.name);
  if (bestTurns(result) === null) return 0;
  const scoring = scoringOf(stage, knownPar(store, stage)?.par ?? null);
  return scoring ? starsOf(result, scoring) : 1;
}

/** The title for the name of each stage of each pack that has been opened. */
export function packTitles(store: LocalStore): [name: string, title: string][] {
  return listPacks(store).flatMap(({ text }) => {
    const pack = readPack(text);
    return pack ? stagesOf(pack).map(({ name, title }): [string, string] => [name, `${pack.name}: ${title}`]) : [];
  });
}

function unfinishedTurn(store: LocalStore, { name }: PackStage): number | null {
  return SaveSlot.for(store, name).unfinishedTurn;
}

/** The stage to go on with: the first that is begun and unfinished, or else the first that has not been won. */
export function nextStage(store: LocalStore, stages: readonly PackStage[]): PackStage {
  const begun = stages.find((stage) => unfinishedTurn(store, stage) !== null);
  return begun ?? stages.find((stage) => packStars(store, stage) === 0) ?? (stages[0] as PackStage);
}

/** Such as "Par 12 · on turn 3". */
export function tellStage(store: LocalStore, stage: PackStage): string {
  const [known, turn] = [knownPar(store, stage), unfinishedTurn(store, stage)];
  const par = !known
    ? 'Finding par…'
    : known.result === 'unwinnable'
      ? 'Cannot be won'
      : `Par ${known.par ?? 'unknown'}`;
  return turn === null ? par : `${par} · on turn ${turn}`;
}

/** Such as "2 of 5 stages won · 5 of 15 stars". */
export function tellProgress(store: LocalStore, stages: readonly PackStage[]): string {
  const earned = stages.map((stage) => packStars(store, stage));
  const sum = earned.reduce((a, b) => a + b, 0);
  return `${earned.filter(Boolean).length} of ${count(stages.length, 'stage')} won · ${sum} of ${3 * stages.length} stars`;
}
