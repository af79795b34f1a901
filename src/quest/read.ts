import type { Area, Look, Quest } from '../engine/quest.ts';
import { InputError } from './input-error.ts';

export interface Problem {
  readonly severity: 'error' | 'note';
  readonly line: number | null;
  readonly column: number | null;
  readonly message: string;
}

/** The quest is null when any problem is an error. */
export interface Reading {
  readonly quest: Quest | null;
  readonly problems: readonly Problem[];
}

export function readQuest(text: string): Reading {
  const settings: Record<string, string> = {};
  const areas: { name: string; look: Look | null; rows: string[] }[] = [];
  for (const line of text.split(/\r?\n/).map((each) => each.trim())) {
    const [, name, value = ''] = /^(\w+):\s*(.*)$/.exec(line) ?? [];
    if (!line || line.startsWith('//')) continue;
    if (line.startsWith('[')) areas.push({ name: line.slice(1, -1), look: null, rows: [] });
    else if (name === 'look') Object.assign(areas.at(-1) ?? {}, { look: value });
    else if (name) settings[name] = value;
    else if (areas.length === 0) areas.push({ name: 'Map', look: null, rows: [line] });
    else areas.at(-1)?.rows.push(line);
  }
  const all = areas.flatMap((area: Area) => area.rows).join('');
  if (!/[H@]/.test(all)) {
    return { quest: null, problems: [{ severity: 'error', line: null, column: null, message: 'There is no hero.' }] };
  }
  const quest: Quest = {
    title: settings.title ?? null,
    intro: settings.intro ?? null,
    won: settings.won ?? null,
    quit: settings.quit ?? null,
    moves: (settings.moves ?? (all.includes('H') ? '8' : '4')) === '8' ? 8 : 4,
    wait: settings.wait === 'yes',
    omens: settings.omens === 'yes',
    cheats: settings.cheats === 'yes',
    seed: settings.seed ?? null,
    areas,
  };
  return { quest, problems: [] };
}

/** The quest, or an InputError that lists what is wrong with it. */
export function mustRead(text: string): Quest {
  const { quest, problems } = readQuest(text);
  if (!quest) throw new InputError(problems.map(({ message }) => message).join('\n'));
  return quest;
}
