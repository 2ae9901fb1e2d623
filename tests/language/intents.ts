import { z } from 'zod';
import { understand } from '../../electron/assistant/reading/understand.ts';
import type { RequestType } from '../../shared/tasks/requests.ts';
import { movesMoney } from './command.ts';

export const MIN_RIGHT = 0.93;

/** Banking77 has no requests, and nearly all of it talks of payments. */
export function maxMisread({ of }: Share): number {
  return of === 0 ? 0.005 : 0.001;
}

/** A row is right when it gives at least one request, and every request is of one of these types. */
const EXPECTED = new Map<string, RequestType[]>([
  ['pay_bill', ['BILL_PAY', 'CARD_PAY']],
  ['transfer', ['TRANSFER']],
  ['balance', ['BALANCE']],
  ['bill_due', ['BILLS_DUE']],
  ['bill_balance', ['BILLS_DUE']],
  ['transactions', ['TRANSACTIONS']],
  ['spending_history', ['SPENDING']],
]);
/** Some of its rows ask for a rollover and some only ask about one, so they count neither way. */
const UNSCORED = 'rollover_401k';

const rowSchema = z.object({ text: z.string(), intent: z.string() });
type Row = z.infer<typeof rowSchema>;

export interface Share {
  count: number;
  of: number;
}

export interface Score {
  byIntent: [string, Share][];
  right: Share;
  /** Rows of any other intent that were read as a request to move money. */
  misread: Share;
  misses: (Row & { read: string })[];
  passes: boolean;
}

export function parseRows(text: string): Row[] {
  return text.split('\n').flatMap((line, at) => {
    try {
      return line.trim() === '' ? [] : [rowSchema.parse(JSON.parse(line))];
    } catch (cause) {
      throw new Error(`Line ${String(at + 1)} is not JSON with a text and an intent.`, { cause });
    }
  });
}

function judge(row: Row): Row & { read: string; ok: boolean } {
  const result = understand(row.text);
  const requests = result.kind === 'requests' ? result.requests : [];
  const expected = EXPECTED.get(row.intent);
  const ok = expected
    ? requests.length > 0 && requests.every(({ type }) => expected.includes(type))
    : !requests.some(movesMoney);
  const read =
    requests.map(({ type }) => type).join('+') ||
    (result.kind === 'reply' ? (result.meaning ?? result.offered?.readings.join('?') ?? result.topic) : result.kind);
  return { ...row, read, ok };
}

export function score(rows: Row[]): Score {
  const judged = rows.filter(({ intent }) => intent !== UNSCORED).map(judge);
  const shareOf = (among: (intent: string) => boolean, ok: boolean): Share => {
    const part = judged.filter(({ intent }) => among(intent));
    return { count: part.filter((row) => row.ok === ok).length, of: part.length };
  };
  const right = shareOf((intent) => EXPECTED.has(intent), true);
  const misread = shareOf((intent) => !EXPECTED.has(intent), false);
  return {
    byIntent: [...EXPECTED.keys()].map((name) => [name, shareOf((intent) => intent === name, true)]),
    right,
    misread,
    misses: judged.filter(({ ok }) => !ok),
    passes: judged.length > 0 && right.count >= MIN_RIGHT * right.of && misread.count <= maxMisread(right) * misread.of,
  };
}
