import { z } from 'zod';
import { t } from '../../../shared/language.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import { taskSchema, type Task, type TaskPage, type TaskQuery, type TaskState } from '../../../shared/tasks/tasks.ts';
import { plainText } from '../../../shared/text.ts';
import { epochMs, type Connection } from '../connection.ts';

const PAGE_SIZE = 50;
/** With more matches than this, reading from the newest task fills a page sooner than sorting them would. */
const FEW_MATCHES = 500;
/** The index of text holds nothing shorter. */
const TRIGRAM = /.{3}/u;

const pageRowSchema = z.object({ cursor: z.string(), json: z.string() });
const seqRowSchema = z.object({ seq: z.number() });

export class Tasks {
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
  }

  /** Adds or replaces. A task's mode can never change. */
  save(unchecked: Task): void {
    const task = taskSchema.parse(unchecked);
    this.#db.run(
      `INSERT INTO tasks (id, mode, state, type, created_ms, updated_ms, search, json) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
       ON CONFLICT (id) DO UPDATE SET mode = excluded.mode, state = excluded.state, type = excluded.type,
         created_ms = excluded.created_ms, updated_ms = excluded.updated_ms, search = excluded.search,
         json = excluded.json`,
      task.id,
      task.mode,
      task.state,
      task.request.type,
      epochMs(task.createdAt),
      epochMs(task.updatedAt),
      searchText(task),
      JSON.stringify(task),
    );
  }

  get(id: string): Task | undefined {
    return this.#db.documents(taskSchema, 'SELECT json FROM tasks WHERE id = ?', id)[0];
  }

  /** Of both modes, oldest first. */
  inStates(states: readonly TaskState[]): Task[] {
    const sql = 'SELECT json FROM tasks WHERE state IN (SELECT value FROM json_each(?)) ORDER BY created_ms, seq';
    return this.#db.documents(taskSchema, sql, JSON.stringify(states));
  }

  /** Tasks last changed at or after the time, in that order. */
  since(mode: Mode, isoTime: string): Task[] {
    const sql = 'SELECT json FROM tasks WHERE mode = ? AND updated_ms >= ? ORDER BY updated_ms, seq';
    return this.#db.documents(taskSchema, sql, mode, epochMs(isoTime));
  }

  /** Newest first. An empty list of states or types does not filter. */
  search(mode: Mode, { text = '', states = [], types = [], cursor }: TaskQuery): TaskPage {
    const folded = fold(text);
    const few = this.#fewWith(folded);
    const source = few
      ? 'NOT INDEXED WHERE seq IN (SELECT value FROM json_each(?)) AND'
      : 'INDEXED BY tasks_search WHERE';
    const rows = this.#db.rows(
      pageRowSchema,
      `SELECT created_ms || ':' || seq AS cursor, json FROM tasks ${source}
         mode = ? AND (created_ms, seq) < (?, ?) AND instr(search, ?) > 0
         AND (? = 0 OR state IN (SELECT value FROM json_each(?)))
         AND (? = 0 OR type IN (SELECT value FROM json_each(?)))
       ORDER BY created_ms DESC, seq DESC LIMIT ?`,
      ...(few ? [JSON.stringify(few)] : []),
      mode,
      ...position(cursor),
      folded,
      states.length,
      JSON.stringify(states),
      types.length,
      JSON.stringify(types),
      PAGE_SIZE + 1,
    );
    const tasks = rows.slice(0, PAGE_SIZE).map((row) => taskSchema.parse(JSON.parse(row.json)));
    return rows.length > PAGE_SIZE ? { tasks, next: rows[PAGE_SIZE - 1]?.cursor } : { tasks };
  }

  /** The `seq` of every task whose text has this in it, if they are few. */
  #fewWith(folded: string): number[] | undefined {
    if (!TRIGRAM.test(folded)) return undefined;
    const sql = 'SELECT rowid AS seq FROM task_text WHERE task_text MATCH ? LIMIT ?';
    const rows = this.#db.rows(seqRowSchema, sql, `"${folded.replaceAll('"', '""')}"`, FEW_MATCHES + 1);
    return rows.length > FEW_MATCHES ? undefined : rows.map(({ seq }) => seq);
  }
}

function position(cursor: string | undefined): number[] {
  if (cursor === undefined) return [Number.MAX_SAFE_INTEGER, 0];
  if (!/^-?\d{1,15}:\d{1,15}$/.test(cursor)) throw new Error(t`That page of the history does not exist. Search again.`);
  return cursor.split(':').map(Number);
}

/** A folded query holds no line break, so it cannot match across two fields. */
function searchText({ command, title, outcome, request, receipt }: Task): string {
  const fields = [command, title, outcome, request.payee, receipt?.payee, receipt?.reference];
  return fields.map((field) => fold(field ?? '')).join('\n');
}

/** SQLite folds only ASCII. Upper case, because lower-casing a Greek sigma depends on its neighbours. */
function fold(text: string): string {
  return plainText(text).normalize('NFC').toUpperCase();
}
