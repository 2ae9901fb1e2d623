import { existsSync, writeFileSync } from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import { codeOf, UnreadableFile } from './errors.ts';
import { migrate, MIGRATIONS, schemaVersion } from './migrations/index.ts';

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

/** For a copy that nothing else has open. */
export function changeKey(file: string, from: Buffer, to: Buffer): void {
  const db = connect(file, from);
  try {
    // A copy that is interrupted is thrown away, so it needs no journal file to be left behind.
    db.pragma('journal_mode = MEMORY');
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
