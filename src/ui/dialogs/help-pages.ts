// The help's tabs. Loaded on demand.
import type { Mark } from '../../engine/mark.ts';
import { isGoal, MONSTER_KINDS, type MonsterKind, monsterTraits } from '../../engine/pieces.ts';
import type { App } from '../../session/app.ts';
import type { Diagram } from '../../session/monster-diagram.ts';
import { type RuleSettings, ruleSettingsOf } from '../../text/monster-rules.ts';
import { type DiagramLook, diagram } from '../kit/diagram.ts';
import { type Child, h } from '../kit/dom.ts';
import { type Tabs, tabs } from '../kit/tabs.ts';
import { markGuide } from '../play/mark-guide.ts';
import { monsterCard } from '../play/monster-card.ts';
import { ringCard } from '../play/piece-cards.ts';
import { controlsPage, type Device } from './help-controls.ts';
import { legend, pieceEntries } from './legend.ts';

/** For the Title, where no quest is open. */
const USUAL_SETTINGS: RuleSettings = { moves: 8, omens: true, ring: 1, has: () => true };

const at = (col: number): { row: number; col: number } => ({ row: 1, col });

const TURN: readonly (Diagram & { readonly caption: string })[] = [
  { caption: 'You take one step.', rows: ['H..W'], marks: [{ type: 'hero', char: 'H', from: at(1), at: at(2) }] },
  {
    caption: 'Then the monsters move.',
    rows: ['.H.W'],
    marks: [{ type: 'omen', monster: 'warg', from: at(4), at: at(3) }],
  },
  {
    caption: 'If one is now beside you, you are caught.',
    rows: ['.HW.'],
    marks: [{ type: 'fatal', at: at(2), isTaken: true }],
  },
];

function omenOf(monster: MonsterKind): Mark {
  return { type: 'omen', monster, from: at(1), at: at(monsterTraits(monster).movesAnywhere ? 3 : 2) };
}

/** In the order shown. */
const MARKS: { readonly [Type in Mark['type']]: readonly Mark[] } = {
  fatal: [{ type: 'fatal', at: at(1) }],
  hero: [{ type: 'hero', char: 'H', from: at(1), at: at(2) }],
  omen: MONSTER_KINDS.map(omenOf),
  may: [{ type: 'may', monster: 'warg', from: at(1), at: at(2) }],
  stays: [{ type: 'stays', monster: 'warg', from: at(1), at: at(1) }],
  idea: [{ type: 'idea', at: at(1) }],
  hint: [{ type: 'hint', direction: 'e', at: at(1) }],
  wait: [
    { type: 'wait', at: at(1) },
    { type: 'wait', move: 'ring', at: at(1) },
  ],
  route: [{ type: 'route', at: at(1) }],
  cursor: [{ type: 'cursor', at: at(1) }],
};

function rulesPage(look: DiagramLook): Child[] {
  return [
    h('h3', {}, 'A turn'),
    h(
      'ol',
      { class: 'turn-steps' },
      ...TURN.map((each) => h('li', {}, diagram(each, look), h('span', {}, each.caption))),
    ),
    h('p', {}, 'You can try a move before you make it, and undo any move. Controls says how.'),
    h('h3', {}, 'Reach a goal to win'),
    legend(pieceEntries(look, isGoal)),
    h('h3', {}, 'In some quests'),
    ringCard(),
    h(
      'p',
      {},
      'While you are unseen, wargs run to the square where you vanished. Black Riders and Nazgûl hunt you, and only they can catch you.',
    ),
    h(
      'p',
      { class: 'small-print' },
      'After two text games by James Tam (University of Calgary, CPSC 231). An unofficial work, with no tie to the holders of Tolkien’s rights.',
    ),
  ];
}

function monstersPage(quest: RuleSettings | null, look: DiagramLook): Child[] {
  const which = quest
    ? 'These are their rules in this quest.'
    : 'These are their rules in a quest with every piece, the Ring, diagonal steps and omens, which show a monster’s next square.';
  return [
    h('p', {}, `Monsters move after you, in this order. ${which}`),
    h(
      'div',
      { class: 'monster-cards' },
      ...MONSTER_KINDS.map((kind) => monsterCard(kind, quest ?? USUAL_SETTINGS, look)),
    ),
  ];
}

function boardPage(look: DiagramLook): Child[] {
  const marks = Object.values(MARKS).flat();
  const { list, panel } = tabs('On the board', {
    Pieces: () => [legend(pieceEntries(look))],
    Marks: () => [
      legend(
        marks.map((mark) => markGuide(mark, look)),
        'marks',
      ),
    ],
  });
  return [list, panel];
}

export function helpTabs({ session, settings }: App, device: Device): Tabs {
  const look = settings.now.ascii ? 'ascii' : 'shire';
  return tabs('Topics', {
    Rules: () => rulesPage(look),
    Monsters: () => monstersPage(session.game && ruleSettingsOf(session.game.quest), look),
    Board: () => boardPage(look),
    Controls: () => controlsPage(settings, device),
  });
}
