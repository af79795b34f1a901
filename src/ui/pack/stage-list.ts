// A pack's stages, with their pars and stars. Loaded on demand.
import { type PackQuest, questErrors } from '../../quest/pack.ts';
import type { App } from '../../session/app.ts';
import { type OpenPack, playPackStage } from '../../session/pack-play.ts';
import {
  findPar,
  knownPar,
  nextStage,
  type PackStage,
  packStars,
  tellProgress,
  tellStage,
} from '../../session/pack-stages.ts';
import { openDialog } from '../kit/dialog.ts';
import { button, fill, h, setText } from '../kit/dom.ts';
import { clearBanner, runOrWarn } from '../kit/notices.ts';
import { stars } from '../kit/stars.ts';
import { stagePicture } from './stage-picture.ts';
import './pack.css';

function brokenRow(entry: PackQuest, index: number): HTMLElement {
  const words = [h('b', {}, `${index + 1}. ${entry.title}`), ' ', h('small', {}, questErrors(entry)[0])];
  return h('li', { class: 'broken-stage' }, ...words);
}

export function showStageList(app: App, pack: OpenPack): void {
  const { session, stores } = app;
  const { stages } = pack;
  const total = h('p', { class: 'pack-total' });
  const list = h('ol', { class: 'stage-list' });
  const leave = pack.back && button(pack.back.label, () => dialog.close());
  const dialog = openDialog(pack.name, [total, list, leave], 'wide');
  const cards = new Map<PackStage, { element: HTMLElement; facts: HTMLElement }>();

  let search = new AbortController();
  const refresh = (changed: readonly PackStage[]): void => {
    for (const stage of changed) {
      const { facts } = cards.get(stage) ?? {};
      if (facts)
        fill(facts, h('small', {}, tellStage(stores.device, stage)), ' ', stars(packStars(stores.device, stage)));
    }
    setText(total, tellProgress(stores.device, stages));
  };
  const findPars = async (): Promise<void> => {
    if (dialog.closed.aborted) return;
    search = new AbortController();
    const { signal } = search;
    for (const stage of stages.filter((each) => !knownPar(stores.device, each))) {
      await findPar(app, stage, { signal });
      refresh([stage]);
    }
  };
  const play = async (stage: PackStage): Promise<void> => {
    clearBanner();
    // The stage may need the solver before it can begin.
    search.abort();
    await playPackStage(app, pack, stage).finally(() => search.signal.aborted && runOrWarn(findPars()));
  };

  for (const stage of stages) {
    const facts = h('span', { class: 'stage-facts' });
    const words = h('span', {}, h('b', {}, `${stage.number}. ${stage.title}`), ' ', facts);
    const element = button([stagePicture(stage.quest, dialog.closed), words], () => runOrWarn(play(stage)));
    cards.set(stage, { element, facts });
  }
  const rows = pack.quests.map((entry, index) => {
    const stage = stages.find(({ number }) => number === index + 1);
    return stage ? h('li', {}, cards.get(stage)?.element) : brokenRow(entry, index);
  });
  fill(list, ...rows);
  refresh(stages);
  const next = cards.get(nextStage(stores.device, stages))?.element;
  next?.setAttribute('aria-current', 'step');
  next?.focus();
  runOrWarn(findPars());

  dialog.closed.addEventListener('abort', () => {
    search.abort();
    // Opening a stage closes the list too.
    if (session.stageList === pack) pack.back?.run();
  });
}
