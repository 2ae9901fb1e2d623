import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { onTestFinished } from 'vitest';
import type { ModelCall } from '../../../electron/models/ledger.ts';
import { openDatabase } from '../../../electron/store/database-file.ts';
import { liveFiles } from '../../../electron/store/folder.ts';
import { entryName, type Keychain } from '../../../electron/store/encryption/keychain.ts';
import { readKeyFile } from '../../../electron/store/encryption/keys.ts';
import { openStore } from '../../../electron/store/open.ts';
import type { Store } from '../../../electron/store/store.ts';
import { money } from '../../../shared/money.ts';
import type { Task } from '../../../shared/tasks/tasks.ts';

/** Stretching a passphrase is slow on purpose. */
export const SLOW = { timeout: 120_000 };

export class MemoryKeychain implements Keychain {
  readonly entries = new Map<string, string>();
  locked = false;

  get(name: string) {
    return this.#answer(() => this.entries.get(name));
  }

  set(name: string, secret: string) {
    return this.#answer(() => void this.entries.set(name, secret));
  }

  delete(name: string) {
    return this.#answer(() => void this.entries.delete(name));
  }

  #answer<T>(work: () => T): Promise<T> {
    return this.locked ? Promise.reject(new Error('The keychain is locked.')) : Promise.resolve().then(work);
  }
}

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'finpilot-store-'));
  onTestFinished(() => {
    rmSync(folder, { recursive: true, force: true });
  });
  return folder;
}

export async function mustOpen(options: Parameters<typeof openStore>[0]) {
  const result = await openStore(options);
  if (result.kind !== 'open') throw new Error(JSON.stringify(result));
  await result.store.flush();
  return result.store;
}

/** A new data folder and keychain. */
export function newHome() {
  return { folder: tempFolder(), keychain: new MemoryKeychain() };
}
type Home = ReturnType<typeof newHome>;

/** A data folder with one paid bill in it, closed. */
export async function usedHome(passphrase?: string) {
  const home = newHome();
  using store = await mustOpen({ ...home, passphrase });
  recordPayment(store);
  await store.flush();
  return home;
}

export function entryOf({ folder }: Home, entry: Parameters<typeof entryName>[1]) {
  return entryName(readKeyFile(liveFiles(folder).keyFile).storeId, entry);
}

/** Runs SQL as someone who has the key could. */
export function tamper(home: Home, sql: string) {
  const key = Buffer.from(home.keychain.entries.get(entryOf(home, 'key')) ?? '', 'hex');
  const db = openDatabase(liveFiles(home.folder).database, key);
  db.exec(`DROP TRIGGER IF EXISTS audit_no_update; DROP TRIGGER IF EXISTS audit_no_delete; ${sql}`);
  db.close();
}

export function flipByte(file: string, at: number) {
  const bytes = readFileSync(file);
  const index = at < 0 ? bytes.length + at : at;
  bytes.writeUInt8(bytes.readUInt8(index) ^ 1, index);
  writeFileSync(file, bytes);
}

/** Every file's bytes, by path. */
export function contents(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((file) => join(file.parentPath, file.name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, 'latin1')]));
}

export function aTask(changes: Partial<Task> = {}): Task {
  const at = '2026-04-03T10:00:00.000Z';
  const amount = money(7_654_321);
  return {
    id: 'bill',
    mode: 'practice',
    siteId: 'practice',
    siteName: 'Practice Bank',
    command: 'Pay my Adani Power bill',
    request: { type: 'BILL_PAY', payee: 'Adani Power', amount: { kind: 'exact', minor: amount.minor } },
    title: 'Pay ₹76,543.21 to Adani Power',
    state: 'COMPLETED',
    createdAt: at,
    updatedAt: at,
    receipt: { title: 'Paid', mode: 'practice', at, amount, reference: 'REF-4417', lines: [], evidence: 'receipt' },
    ...changes,
  };
}

/** What {@link recordPayment} stores that must never be readable, and the marks of an unencrypted database. */
export const READABLE = /Adani Power|7654321|9876543210|SQLite format|CREATE TABLE/i;

export function recordPayment(store: Store, id = 'bill') {
  const task = aTask({ id });
  const inTask = { mode: task.mode, taskId: id };
  store.transaction(() => {
    store.tasks.save(task);
    store.messages.add({ ...inTask, role: 'user', text: 'Pay Adani Power, and my phone is 9876543210' });
    store.attempts.save({ ...inTask, siteId: task.siteId, at: task.createdAt, body: task.request });
    store.audit.append({ ...inTask, kind: 'request', summary: task.title, detail: { request: task.request } });
  });
}

export function aCall(changes: Partial<ModelCall> = {}): ModelCall {
  return {
    at: new Date(),
    agent: 'finder',
    mode: 'practice',
    taskId: null,
    provider: 'gemini',
    host: 'models.example',
    model: 'flash',
    sent: { instructions: 'Find the control.', input: 'Pay Adani Power ₹76,543.21', picture: null },
    answer: '{"reason":"Adani Power is listed"}',
    tokens: { input: 1000, output: 50, thinking: 30, cached: 200 },
    costUsdMicros: 1050,
    cautious: false,
    latencyMs: 420,
    outcome: 'answered',
    problem: null,
    ...changes,
  };
}
