import { MONSTER_CHARS, type MonsterKind } from '../../engine/pieces.ts';
import { monsterDiagram } from '../../session/monster-diagram.ts';
import { type RuleSettings, tellMonsterCatch, tellMonsterMove, tellMonsterWithRing } from '../../text/monster-rules.ts';
import { capital, monsterName } from '../../text/names.ts';
import { type DiagramLook, diagram } from '../kit/diagram.ts';
import { h } from '../kit/dom.ts';

/** A kind of monster, with its whole rule under a quest's settings. */
export function monsterCard(kind: MonsterKind, quest: RuleSettings, look: DiagramLook): HTMLElement {
  const name = capital(monsterName(kind));
  const withRing = tellMonsterWithRing(kind, quest);
  return h(
    'div',
    { class: 'monster-card', role: 'group', 'aria-label': name, 'data-monster': kind },
    diagram(monsterDiagram(kind, quest), look),
    h('b', {}, diagram({ rows: [MONSTER_CHARS[kind]], marks: [] }, look), name),
    h('p', {}, `${tellMonsterMove(kind, quest)} `, h('em', {}, tellMonsterCatch(kind, quest))),
    withRing && h('p', { class: 'with-ring' }, withRing),
  );
}
