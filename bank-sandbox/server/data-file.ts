import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { BankOptions } from '../core/bank.ts';
import { localDate } from '../core/calendar.ts';
import { freshRecords, recordsSchema, type Records } from '../core/records.ts';

function read(file: string): Records {
  const text = readFileSync(file, 'utf8');
  try {
    return recordsSchema.parse(JSON.parse(text));
  } catch (cause) {
    throw new Error(`${file} is damaged or is not a practice bank's data. Move it away to start afresh.`, { cause });
  }
}

/** Keeps a bank's records in one file, which is created if it is missing and is never left half written. */
export function openDataFile(file: string): BankOptions {
  const save = (records: Records): void => {
    const draft = `${file}.tmp`;
    writeFileSync(draft, JSON.stringify(records), { flush: true, mode: 0o600 });
    renameSync(draft, file);
  };
  if (existsSync(file)) return { records: read(file), save };
  const records = freshRecords(localDate(Date.now()));
  mkdirSync(dirname(file), { recursive: true });
  save(records);
  return { records, save };
}
