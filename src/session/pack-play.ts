// Opens a pack, and plays its stages. Loaded on demand.
import { InputError } from '../quest/input-error.ts';
import { CUSTOM } from '../quest/load.ts';
import { type Pack, packErrors, readPack } from '../quest/pack.ts';
import { variesWithSeed } from '../solver/uses-dice.ts';
import { shortHash } from '../storage/drafts.ts';
import type { LocalStore } from '../storage/local-store.ts';
import { listPacks, storePack } from '../storage/packs.ts';
import type { App } from './app.ts';
import type { ScoredStage } from './ending-summary.ts';
import { findPar, knownPar, type PackStage, scoringOf, stagesOf } from './pack-stages.ts';
import type { Offer } from './session.ts';

const MAX_LISTED_ERRORS = 5;

export interface OpenPack extends Pack {
  /** What its text is stored under. */
  readonly id: string;
  readonly stages: readonly PackStage[];
  /** The way from one of its stages to the list of them. */
  readonly toStages: Offer;
  /** Where closing that list leads, if not to the Title. */
  readonly back?: Offer;
}

/** What a game knows of the pack that it is a stage of. */
export interface PlaceInPack {
  readonly id: string;
  /** Such as "Stage 2 of 5". */
  readonly label: string;
  /** Null for the last stage. */
  readonly playNext: (() => Promise<void>) | null;
  scoring(signal: AbortSignal): Promise<ScoredStage | null>;
}

/** Another version of a pack has its name, and either one of its quests or all of its titles. Others only share a name. */
function idOf(store: LocalStore, pack: Pack, text: string): string {
  const names = new Set(stagesOf(pack).map(({ name }) => name));
  const titlesOf = ({ quests }: Pack): string => JSON.stringify(quests.map(({ title }) => title));
  const isVersion = (other: Pack | null): boolean =>
    other !== null && (titlesOf(other) === titlesOf(pack) || stagesOf(other).some(({ name }) => names.has(name)));
  const namesakes = listPacks(store).filter(({ name }) => name === pack.name);
  const earlier =
    namesakes.find((each) => each.text === text) ?? namesakes.find((each) => isVersion(readPack(each.text)));
  return earlier?.id ?? shortHash(text);
}

export function tellErrors(errors: readonly string[]): string {
  const more = errors.length - MAX_LISTED_ERRORS;
  return [...errors.slice(0, MAX_LISTED_ERRORS), ...(more > 0 ? [`And ${more} more.`] : [])].join('\n');
}

/** Keeps a pack on this device, and shows its stages. Throws an InputError, having changed nothing, if it has none. */
export function openPack({ session, stores }: App, text: string, back?: Offer): void {
  const pack = readPack(text);
  if (!pack) throw new InputError('This is not a pack: its first setting is not "pack:".');
  const [stages, errors] = [stagesOf(pack), packErrors(pack)];
  if (stages.length === 0) throw new InputError(tellErrors(errors));
  const id = idOf(stores.device, pack, text);
  storePack(stores.device, id, pack.name, text);
  const toStages: Offer = { label: 'Stages', run: () => session.showStages(opened) };
  const opened: OpenPack = { ...pack, id, stages, toStages, back };
  session.showStages(opened);
  if (errors.length > 0) stores.warn(`Part of this pack cannot be played.\n${tellErrors(errors)}`);
}

/** Par holds for one seed. So a quest that rolls dice and sets none is played with the seed that its par was found for. */
async function seedOf(app: App, stage: PackStage): Promise<string | null> {
  const { quest } = stage;
  if (!variesWithSeed(quest)) return quest.seed;
  const known = knownPar(app.stores.device, stage);
  return (known ?? (await app.withProgress('Finding par…', (controls) => findPar(app, stage, controls)))).seed;
}

/** Continues the stage's saved game, or begins one. */
export async function playPackStage(app: App, opened: OpenPack, stage: PackStage): Promise<void> {
  const seed = await app.session.unlessSuperseded(seedOf(app, stage));
  const loaded = { id: CUSTOM, quest: { ...stage.quest, seed } };
  const next = opened.stages.find(({ number }) => number > stage.number);
  const pack: PlaceInPack = {
    id: opened.id,
    label: `Stage ${stage.number} of ${opened.quests.length}`,
    playNext: next ? () => playPackStage(app, opened, next) : null,
    scoring: async (signal) => scoringOf(stage, (await findPar(app, stage, { signal })).par),
  };
  await app.starter.play(stage.name, async () => loaded, { back: opened.toStages, reworded: loaded, pack });
}
