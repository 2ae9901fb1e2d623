import { z } from 'zod';
import type { Statement } from '../../../shared/books/statements.ts';
import type { TaskContext } from '../runner/context.ts';
import type { Cut } from './stretches.ts';

const NOTE = 'synced-accounts';

export interface ToFile {
  /** The end of the account's number, or else its label. */
  key: string;
  name: string;
  statement: Statement;
  cut: Cut | undefined;
}

/** By each account's key: where it is in the books, and how far back the bank's history could be read. */
const filedSchema = z.record(z.string(), z.object({ accountId: z.number().int(), start: z.iso.date().optional() }));

function filed({ parts: { store, bank } }: TaskContext): Map<string, z.infer<typeof filedSchema>[string]> {
  return new Map(Object.entries(filedSchema.safeParse(store.siteNotes.get(bank.site().id, NOTE)).data ?? {}));
}

/**
 * The last day up to which the books have all that the bank offers. It is worked out from the books each time, since an
 * import can be undone.
 */
export async function knownUntil(context: TaskContext, key: string): Promise<string | undefined> {
  const { accountId, start } = filed(context).get(key) ?? {};
  if (accountId === undefined || start === undefined) return undefined;
  const covered = await context.parts.bookkeeper.covered(context.record.task.mode, accountId);
  return covered.find(({ from, to }) => from <= start && start <= to)?.to;
}

export async function file(context: TaskContext, reading: ToFile): Promise<{ added: number; known: number }> {
  const { bookkeeper, bank, store } = context.parts;
  const { key, name, statement, cut } = reading;
  if (statement.rows.length === 0 && !statement.closing) return { added: 0, known: 0 };
  const { id: siteId, name: source, mode } = bank.site();
  const all = filed(context);
  // With no number, only its name tells one of a bank's accounts from another.
  const others = [...all].flatMap(([other, { accountId }]) =>
    other !== key && statement.account.number === undefined ? [accountId] : [],
  );
  const { accountId, ...counts } = await bookkeeper.add({ mode, source, statement, name, others });
  const start = cut?.why === 'enough' || !statement.period ? all.get(key)?.start : statement.period.from;
  if (accountId !== undefined)
    store.siteNotes.set({ mode, siteId, key: NOTE, value: Object.fromEntries(all.set(key, { accountId, start })) });
  return counts;
}
