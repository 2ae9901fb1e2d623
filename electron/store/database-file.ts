import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import { codeOf, UnreadableFile } from './errors.ts';
import { migrate, MIGRATIONS, schemaVersion } from './migrations/index.ts';

/** Below this size, checking every page takes about 30 ms or less. */
const LARGE_BYTES = 4 * 1024 * 1024;

export function isLarge(file: string): boolean {
  return statSync(file).size >= LARGE_BYTES;
}

/** SQLite gives its journals the permissions of the database, so the file is made here and not by SQLite. */
export function createPrivateFile(file: string): void {
  writeFileSync(file, '', { mode: 0o600, flag: 'wx' });
}

/** Opens a file that is empty or has passed {@link checkDatabase}, and brings its schema up to date. */
export function openDatabase(file: string, key: Buffer): Database {
  const db = connect(file, key);
  try {
    db.pragma('journal_mode = WAL');
    return prepare(db);
  } catch (error) {
    db.close();
    throw error;
  }
}

/** A database in use before {@link checkDatabase} has passed it. Its writes stay in the log, and never touch the file. */
export interface UncheckedDatabase {
  db: Database;
  /** The file is sound: from now on it is written as any other. */
  accept(): void;
  /** Closes it and drops its writes, which leaves the folder exactly as it was found. */
  discard(): void;
}

/**
 * Undefined where the file has to be checked first: it needs a migration, cannot be read at all, or has a log left by a
 * crash, from which this run's writes could not be taken out again.
 */
export function openUnchecked(file: string, key: Buffer): UncheckedDatabase | undefined {
  if (existsSync(`${file}-wal`)) return undefined;
  const db = connect(file, key);
  let reader: Database | undefined;
  try {
    const current = schemaVersion(db) === MIGRATIONS.length && db.pragma('journal_mode', { simple: true }) === 'wal';
    if (!current) return void db.close();
    // The last connection to close folds the log into the file, unless it is read-only. This one is kept to be the last.
    reader = connect(file, key, true);
    schemaVersion(reader);
    db.pragma('wal_autocheckpoint = 0');
    prepare(db);
  } catch {
    reader?.close();
    db.close();
    return undefined;
  }
  return {
    db,
    accept() {
      reader.close();
      if (db.open) db.pragma('wal_autocheckpoint = 1000');
    },
    discard() {
      db.close();
      reader.close();
      for (const suffix of ['-wal', '-shm']) rmSync(file + suffix, { force: true });
    },
  };
}

export function openMemoryDatabase(): Database {
  return prepare(new Sqlite(':memory:'));
}

/** Reads and authenticates every page in use, changing nothing. Throws {@link UnreadableFile}. */
export function checkDatabase(file: string, key: Buffer): void {
  // After a crash, closing a writable connection would fold the write-ahead log into the file. With no log, it is the
  // read-only connection that leaves a trace: an empty log that it cannot remove.
  const db = connect(file, key, existsSync(`${file}-wal`));
  try {
    const version = schemaVersion(db);
    if (version > MIGRATIONS.length) throw new UnreadableFile('newer');
    // To SQLite, a file cut to nothing is a sound, empty database.
    if (version === 0 || db.pragma('quick_check(1)', { simple: true }) !== 'ok') throw new UnreadableFile('damaged');
  } catch (cause) {
    throw /^SQLITE_(NOTADB|CORRUPT)/.test(codeOf(cause)) ? new UnreadableFile('damaged', { cause }) : cause;
  } finally {
    db.close();
  }
}

/** The file may be in use meanwhile. No page of the copy is ever written in clear. */
export function copyDatabase(file: string, key: Buffer, to: string, newKey: Buffer): void {
  createPrivateFile(to);
  const db = connect(file, key, true);
  try {
    db.prepare('VACUUM INTO ?').run(to);
  } finally {
    db.close();
  }
  changeKey(to, key, newKey);
}

/** For a copy that nothing else has open. */
export function changeKey(file: string, from: Buffer, to: Buffer): void {
  const db = connect(file, from);
  try {
    // A copy that is interrupted is thrown away, so it needs no journal file to be left behind.
    db.pragma('journal_mode = MEMORY');
    db.pragma('synchronous = FULL');
    db.pragma('fullfsync = ON');
    db.pragma(`rekey = ${rawKey(to)}`);
  } finally {
    db.close();
  }
}

function connect(file: string, key: Buffer, readonly = false): Database {
  const db = new Sqlite(file, { fileMustExist: true, readonly });
  // Named, so that a change of the library's default cannot lock anyone out.
  db.pragma("cipher = 'chacha20'");
  db.pragma(`key = ${rawKey(key)}`);
  db.pragma('temp_store = MEMORY');
  return db;
}

/** The key is random already, so SQLite need not stretch it. */
function rawKey(key: Buffer): string {
  return `'raw:${key.toString('hex')}'`;
}

function prepare(db: Database): Database {
  db.pragma('synchronous = FULL');
  // On macOS a plain fsync stops at the drive's cache.
  db.pragma('fullfsync = ON');
  db.pragma('foreign_keys = ON');
  migrate(db);
  return db;
}
