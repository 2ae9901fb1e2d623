import { plainDecimal } from '../../../shared/money.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import type { AuditRecord, Task } from '../../../shared/tasks/tasks.ts';
import { BYTE_ORDER_MARK, csvLine } from './csv.ts';
import { writeAtomically } from '../disk.ts';
import type { Store } from '../store.ts';

const RECORDS_PER_PAGE = 500;

/** `amount` is the receipt's, so adding up the column counts only money that moved. */
const COLUMNS: Record<string, (task: Task) => string | number | undefined> = {
  createdAt: (task) => task.createdAt,
  updatedAt: (task) => task.updatedAt,
  mode: (task) => task.mode,
  bank: (task) => task.siteName,
  type: (task) => task.request.type,
  state: (task) => task.state,
  title: (task) => task.title,
  payee: (task) => task.receipt?.payee ?? task.request.payee,
  amount: ({ receipt }) => receipt?.amount && plainDecimal(receipt.amount.minor, 2),
  amountMinor: (task) => task.receipt?.amount?.minor,
  currency: (task) => task.receipt?.amount?.currency,
  requestedMinor: ({ request }) => (request.amount?.kind === 'exact' ? request.amount.minor : undefined),
  reference: (task) => task.receipt?.reference,
  evidence: (task) => task.receipt?.evidence,
  discrepancy: (task) => task.receipt?.discrepancy,
  outcome: (task) => task.outcome,
  command: (task) => task.command,
  id: (task) => task.id,
};

/** Writes one mode's tasks, newest first, a page at a time. The file is not encrypted. */
export function exportHistory(store: Store, mode: Mode, format: 'json' | 'csv', file: string): Promise<void> {
  return writeAtomically(file, format === 'json' ? json(store, mode) : csv(store, mode));
}

function* csv(store: Store, mode: Mode): Generator<string> {
  yield BYTE_ORDER_MARK + csvLine(Object.keys(COLUMNS));
  for (const tasks of taskPages(store, mode)) {
    yield tasks.map((task) => csvLine(Object.values(COLUMNS).map((cell) => cell(task)))).join('');
  }
}

async function* json(store: Store, mode: Mode): AsyncGenerator<string> {
  const about = { version: 1, exportedAt: new Date().toISOString(), mode, chain: await store.audit.verify() };
  yield `${JSON.stringify(about).slice(0, -1)},\n"tasks":`;
  yield* jsonArray(taskPages(store, mode), (task) => ({ ...task, timeline: store.audit.forTask(task.id) }));
  yield ',\n"otherRecords":';
  yield* jsonArray(otherRecordPages(store, mode), (record) => record);
  yield '}\n';
}

export function* jsonArray<T>(pages: Iterable<T[]>, shape: (item: T) => object): Generator<string> {
  let opening = '[\n';
  for (const page of pages) {
    yield opening + page.map((item) => JSON.stringify(shape(item), nameMinorUnits)).join(',\n');
    opening = ',\n';
  }
  yield opening === '[\n' ? '[]' : '\n]';
}

/** In all of FinPilot's output, a field of minor units ends in `Minor`. */
function nameMinorUnits(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || !('minor' in value)) return value;
  const { minor, ...rest } = value;
  return { ...rest, amountMinor: minor };
}

function* taskPages(store: Store, mode: Mode): Generator<Task[]> {
  let cursor: string | undefined;
  do {
    const page = store.tasks.search(mode, { cursor });
    if (page.tasks.length > 0) yield page.tasks;
    cursor = page.next;
  } while (cursor !== undefined);
}

function* otherRecordPages(store: Store, mode: Mode): Generator<AuditRecord[]> {
  for (let after = 0; ;) {
    const records = store.audit.outsideTasks(mode, after, RECORDS_PER_PAGE);
    const last = records.at(-1);
    if (!last) return;
    yield records;
    after = last.seq;
  }
}
