// The choice between Endless's run and its practice quests.
import type { App } from '../../session/app.ts';
import { hasEndlessQuest } from '../../session/endless.ts';
import { playEndless } from '../../session/open-quest.ts';
import { playRun } from '../../session/run.ts';
import { tellRun } from '../../session/run-rules.ts';
import { bestRun, isSavedRun, RUN_KEY } from '../../storage/runs.ts';
import { capital, count } from '../../text/names.ts';
import { openDialog } from '../kit/dialog.ts';
import { button, h } from '../kit/dom.ts';
import { runOrWarn } from '../kit/notices.ts';

export function showEndless(app: App): void {
  const { device } = app.stores;
  const [run, best] = [device.read(RUN_KEY, isSavedRun), bestRun(device)];
  const runLabel =
    run && !run.over
      ? [
          h('b', {}, 'Continue the run'),
          ' ',
          h('small', {}, `Board ${run.depth} · ${count(run.lives, 'life', 'lives')}`),
        ]
      : 'Start a run';
  const practice = (['easy', 'normal', 'hard'] as const).map((difficulty) => {
    const saved = hasEndlessQuest(device, difficulty);
    return button([h('b', {}, capital(difficulty)), saved && ' ', saved && h('small', {}, 'Continue')], () =>
      runOrWarn(playEndless(app, difficulty)),
    );
  });
  openDialog('Endless', [
    h('h3', {}, 'The run'),
    h('p', {}, 'Ten boards from the Shire to Mordor, with three lives, three uses of the Ring, and no undo or hints.'),
    best && h('p', { class: 'small-print' }, `Your best: ${tellRun(best)}.`),
    button(runLabel, () => runOrWarn(playRun(app)), { class: 'primary' }),
    h('h3', {}, 'Practice'),
    h('p', {}, 'A new quest every time, each proved winnable, with undo and hints.'),
    h('div', { class: 'row' }, ...practice),
  ]);
}
