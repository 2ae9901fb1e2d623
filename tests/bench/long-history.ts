import { randomUUID } from 'node:crypto';
import { linkHash } from '../../electron/store/audit/chain.ts';
import { openDatabase } from '../../electron/store/database-file.ts';
import { liveFiles } from '../../electron/store/folder.ts';
import { readKeyFile } from '../../electron/store/encryption/keys.ts';
import { unseal } from '../../electron/store/encryption/seal.ts';
import { BENCH_ENV } from './stage.ts';

const SPAN_MS = 10 * 365 * 86_400_000;
/** Clear of today's limit, and of the warning about a repeat. */
const LATEST_MS = 8 * 86_400_000;
const TIMES = /\d{4}-\d\d-\d\dT[\d:.]+Z|(?<="at":)\d{13}/g;

/**
 * Copies the real tasks of a closed data folder, with their messages, audit records and attempts, until there are that
 * many. The copies are spread over ten years, and continue the audit chain.
 */
export async function lengthenHistory(home: string, total: number) {
  const { database, keyFile } = liveFiles(home);
  const db = openDatabase(database, await unseal(readKeyFile(keyFile).sealed, BENCH_ENV.FINPILOT_PASSPHRASE));
  using cleanUp = new DisposableStack();
  cleanUp.defer(() => db.close());
  for (const setting of ['journal_mode = OFF', 'synchronous = OFF', 'cache_size = -200000']) db.pragma(setting);

  const statements = new Map();
  const insert = (table: string, row: object) => {
    const names = Object.keys(row);
    if (!statements.has(table))
      statements.set(table, db.prepare(`INSERT INTO ${table} (${names}) VALUES (${names.map(() => '?')})`));
    statements.get(table).run(Object.values(row));
  };
  const rowsOf = (table: string, id: string) =>
    db.prepare(`SELECT * FROM ${table} WHERE task_id = ? ORDER BY rowid`).all(id);
  const originals = db
    .prepare('SELECT * FROM tasks ORDER BY seq')
    .all()
    .map((task) => ({
      task,
      messages: rowsOf('messages', task.id),
      audit: rowsOf('audit', task.id),
      attempts: rowsOf('attempts', task.id),
    }));
  let head = db.prepare('SELECT seq, hash FROM audit ORDER BY seq DESC LIMIT 1').get();

  db.transaction(() => {
    for (let number = originals.length; number < total; number++) {
      const { task, messages, audit, attempts } = originals[number % originals.length];
      const [id, ms] = [randomUUID(), Math.round(Date.now() - LATEST_MS - SPAN_MS * (1 - number / total))];
      const at = new Date(ms).toISOString();
      const moved = (json: string) =>
        json.replaceAll(task.id, id).replace(TIMES, (time) => (time.endsWith('Z') ? at : String(ms)));
      insert('tasks', { ...task, seq: null, id, created_ms: ms, updated_ms: ms, json: moved(task.json) });
      for (const row of messages) insert('messages', { ...row, id: null, task_id: id, json: moved(row.json) });
      for (const row of attempts) insert('attempts', { ...row, task_id: id, at_ms: ms, json: moved(row.json) });
      for (const row of audit) {
        const link = { ...row, seq: head.seq + 1, at, task_id: id };
        head = Object.assign(link, { hash: linkHash(head, link) });
        insert('audit', head);
      }
    }
  })();
}
