import { setImmediate as nextTurn } from 'node:timers/promises';
import { BYTE_ORDER_MARK, csvLine } from './csv.ts';
import { writeAtomically } from '../disk.ts';
import { jsonArray } from './export.ts';
import type { Store } from '../store.ts';
import type { Row } from '../tables/everything.ts';

/** Every other table is exported, whenever it was added. A test fails on one that looks as if it belongs here. */
const SECRET_TABLES = ['channel_secrets', 'model_keys'];
/** Left out of the settings, at any depth. */
const SECRET_SETTING = /(token|secret|password|passphrase|apikey)s?$/i;
/** A document with more fields than this is a lookup table, and makes one cell. */
const MAX_SPREAD_FIELDS = 60;

const README = `This is all that FinPilot kept for you. It is NOT encrypted.

Each kind of record is here twice: exactly in json/, and for a spreadsheet in csv/.
"mode" says whether a record is from a practice bank or a real one.
A field that ends in "Minor" is money in paise or cents. One that ends in "Ms" counts milliseconds, a date from 1970.
"transactions" has every row of every import, so a row that two statements brought is there twice.
"holdings_statements" has each statement of a fund or a broker whole, and is easier to read in json/.
Pictures that were sent to a model are in json/ only, as base64.
API keys, tokens and saved sign-ins are left out.
`;

type Fields = Record<string, unknown>;
type Entry = [name: string, text: Iterable<string>];

/** Writes both modes' records into one zip, a page at a time. The file is not encrypted. */
export async function exportAll(store: Store, file: string): Promise<void> {
  const tables = store.everything.tables().filter((table) => !SECRET_TABLES.includes(table));
  const about = { version: 1, exportedAt: new Date().toISOString(), chain: await store.audit.verify(), tables };
  const entries: Entry[] = [
    ['README.txt', [README]],
    ['about.json', [`${JSON.stringify(about, null, 2)}\n`]],
    // The table of preferences has only what was changed.
    ['settings.json', [`${JSON.stringify(store.settings.get(), null, 2)}\n`]],
    ...tables.flatMap((table) => entriesFor(store, table)),
  ];
  await writeAtomically(file, zipped(entries));
}

/** The JSON is written first, and so finds the fields that the CSV needs for its heading. */
function entriesFor({ everything }: Store, table: string): Entry[] {
  const found = new Set<string>();
  let spreads = true;

  function noteFields(record: Fields): Fields {
    if (!isFields(record.data) || found.size > MAX_SPREAD_FIELDS) spreads = false;
    else for (const field of Object.keys(record.data)) found.add(field);
    return record;
  }

  function* csv(): Generator<string> {
    const columns = everything.columns(table).filter(({ type }) => type !== 'BLOB');
    const names = columns.map(({ name }) => fieldName(name)).filter((name) => !spreads || name !== 'data');
    const inner = spreads ? [...found].filter((field) => !names.includes(field)) : [];
    yield BYTE_ORDER_MARK + csvLine([...names, ...inner]);
    for (const rows of everything.pages(table)) {
      const lines = rows.map((row) => {
        const record = recordOf(table, row);
        const data = isFields(record.data) ? record.data : {};
        return csvLine([...names.map((name) => record[name]), ...inner.map((field) => data[field])].map(cellOf));
      });
      yield lines.join('');
    }
  }

  return [
    [`json/${table}.json`, jsonArray(everything.pages(table), (row) => noteFields(recordOf(table, row)))],
    [`csv/${table}.csv`, csv()],
  ];
}

function recordOf(table: string, row: Row): Fields {
  const reviver = table === 'preferences' ? withoutSecrets : undefined;
  return Object.fromEntries(
    Object.entries(row).map(([column, value]): [string, unknown] => {
      if (column === 'json' && typeof value === 'string') return ['data', JSON.parse(value, reviver)];
      return [fieldName(column), Buffer.isBuffer(value) ? value.toString('base64') : value];
    }),
  );
}

function withoutSecrets(field: string, value: unknown): unknown {
  return SECRET_SETTING.test(field) ? undefined : value;
}

function fieldName(column: string): string {
  return column === 'json' ? 'data' : column.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function cellOf(value: unknown): string | number | undefined {
  if (value === null || value === undefined) return undefined;
  return typeof value === 'string' || typeof value === 'number' ? value : JSON.stringify(value);
}

async function* zipped(entries: Entry[]): AsyncGenerator<Buffer> {
  const { Zip, ZipDeflate } = await import('fflate');
  const ready: Buffer[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(Buffer.from(chunk));
  });
  for (const [name, text] of entries) {
    const entry = new ZipDeflate(name, { level: 1 });
    zip.add(entry);
    for (const part of text) {
      entry.push(Buffer.from(part));
      yield* ready.splice(0);
      await nextTurn();
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}
