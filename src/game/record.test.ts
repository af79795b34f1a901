import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import links from '../../fixtures/version-1/links.json';
import { InputError } from '../quest/input-error.ts';
import { crc32, encodeLink } from './link-codec.ts';
import { readQuestLink, readRecord, writeRecord } from './record.ts';
import { snapshotOf } from './snapshot.ts';
import { anyActions, anyQuest, begin, SEEDED } from './testing.ts';

const { record, end } = links.records[0];
const endOf = async (text) => snapshotOf(await readRecord(text), null, '');
const forged = (fields) =>
  encodeLink('rfg', JSON.stringify({ quest: { id: 'fountain' }, seed: '1', moves: '', assists: [], ...fields }));

describe('version 1 keeps opening', () => {
  test.each(links.records)('$name', async ({ record, end }) => expect(await endOf(record)).toMatchObject(end));
  test('a shared quest', () => expect(readQuestLink(links.quest.link)).toBe(links.quest.text));
});

test('any game’s record replays to the same states', async () => {
  const property = fc.asyncProperty(
    anyQuest,
    fc.string({ unit: 'binary' }),
    anyActions,
    async (text, seed, actions) => {
      const game = begin(text, seed);
      const positions = [game.position];
      for (const action of actions) if (!game.act(action)) positions.push(game.position);
      const copy = await readRecord(writeRecord(game));
      expect([copy.quest, copy.seed, copy.assists]).toEqual([game.quest, seed, game.assists]);
      positions.forEach((position, turn) => {
        copy.seek(turn);
        expect(copy.position).toEqual(position);
      });
    },
  );
  await fc.assert(property, SEEDED);
});

test('any damaged record loads whole or is refused', async () => {
  const property = fc.asyncProperty(
    fc.nat(record.length),
    fc.nat(6),
    fc.string({ maxLength: 3 }),
    async (at, cut, added) => {
      const outcome = await endOf(record.slice(0, at) + added + record.slice(at + cut)).catch((error) => error);
      if (!(outcome instanceof InputError)) expect(outcome).toMatchObject(end);
    },
  );
  await fc.assert(property, { ...SEEDED, numRuns: 1000 });
});

test('a record cut short anywhere says so', async () => {
  for (let length = 4; length < record.length - 1; length++)
    await expect(readRecord(record.slice(0, length))).rejects.toThrow('cut short');
});

test.each([
  ['a full stop', `https://example.org/game/#${record}.`],
  ['brackets', `<https://example.org/?a=rfg#${record}>`],
  ['line breaks', `https://example.org/#${record.replace(/.{20}/g, '$&\r\n')}`],
  ['quoted lines', `> https://example.org/#${record.replace(/.{20}/g, '$&\n> ')}`],
  ['encoded line breaks', `https://example.org/#${record.replace(/.{20}/g, '$&%0D%0A')}`],
  ['blanks round a bare record', `\n  "${record}"\n`],
])('a link opens with %s', async (_, text) => expect(await endOf(text)).toMatchObject(end));

test.each([
  ['not a Ring & Fountain record', 'hello'],
  ['newer version', record.replace('rfg1', 'rfg2')],
  ['does not hold a game', encodeLink('rfg', '[1]')],
  ['does not hold a game', forged({ seed: 7 })],
  ['action number 2 cannot be played', forged({ moves: '68' })],
  ['action number 1 cannot be played', forged({ moves: '?' })],
  ['limit of 100,000 turns', forged({ moves: '64'.repeat(50_001) })],
  ['Unknown quest', forged({ quest: { id: 'narnia' } })],
  ['hero', forged({ quest: { text: '..>' } })],
])('refused: %s', (why, text) => expect(readRecord(text)).rejects.toThrow(why));

test('a record that unpacks to a huge size is refused', async () => {
  const data = Buffer.from(deflateSync(new Uint8Array(20_000_000))).toString('base64url');
  await expect(readRecord(`rfg1-${data.length}-${crc32(data)}-${data}z`)).rejects.toThrow(
    'unpacks to more than the limit',
  );
});
