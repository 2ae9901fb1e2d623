import type { Mode } from '../../../shared/banks/sites.ts';
import { auditRecordSchema, type AuditKind, type AuditRecord, type ChainCheck } from '../../../shared/tasks/tasks.ts';
import type { Anchor } from '../audit/anchor.ts';
import { checkChain, headOf, linkHash, linkSchema, type Link } from '../audit/chain.ts';
import type { Connection } from '../connection.ts';
import { News } from '../news.ts';
import { Tail } from '../tail.ts';

interface Entry {
  mode: Mode;
  taskId?: string;
  kind: AuditKind;
  summary: string;
  detail?: Record<string, unknown>;
}

export class Audit {
  readonly appended: News<AuditRecord>;
  readonly #db: Connection;
  readonly #anchor: Anchor | undefined;
  readonly #tail: Tail<AuditRecord>;

  constructor(db: Connection, anchor: Anchor | undefined) {
    this.appended = new News(db);
    this.#db = db;
    this.#anchor = anchor;
    this.#tail = new Tail(
      db,
      ({ seq }) => seq,
      (...range) => this.#select('WHERE mode = ? AND seq > ? ORDER BY seq DESC LIMIT ?', ...range),
    );
  }

  append({ mode, taskId, kind, summary, detail = {} }: Entry): AuditRecord {
    const record = this.#db.transaction(() => {
      const previous = headOf(this.#db);
      const unhashed = {
        seq: previous.seq + 1,
        at: new Date().toISOString(),
        mode,
        task_id: taskId ?? null,
        kind,
        // Half a surrogate pair does not survive UTF-8, and would read back as an edit.
        summary: summary.toWellFormed(),
        detail: JSON.stringify(detail),
      };
      const link = { ...unhashed, hash: linkHash(previous, unhashed) };
      this.#db.run(
        'INSERT INTO audit (seq, at, mode, task_id, kind, summary, detail, hash) VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
        link.seq,
        link.at,
        link.mode,
        link.task_id,
        link.kind,
        link.summary,
        link.detail,
        link.hash,
      );
      return toRecord(link);
    });
    void this.#anchor?.advance();
    this.appended.announce(record);
    return record;
  }

  /** Oldest first. */
  forTask(taskId: string): AuditRecord[] {
    return this.#select('WHERE task_id = ? ORDER BY seq', taskId);
  }

  /** Oldest first. */
  latest(mode: Mode, limit: number): AuditRecord[] {
    return this.#tail.latest(mode, limit);
  }

  /** Records of no task, such as changes of settings, oldest first. */
  outsideTasks(mode: Mode, afterSeq: number, limit: number): AuditRecord[] {
    return this.#select('WHERE task_id IS NULL AND mode = ? AND seq > ? ORDER BY seq LIMIT ?', mode, afterSeq, limit);
  }

  async verify(): Promise<ChainCheck> {
    return checkChain(this.#db, await this.#anchor?.read());
  }

  /** Waits for the chain's head to reach the keychain. */
  async flush(): Promise<void> {
    await this.#anchor?.advance();
  }

  #select(clauses: string, ...parameters: (string | number)[]): AuditRecord[] {
    return this.#db.rows(linkSchema, `SELECT * FROM audit ${clauses}`, ...parameters).map(toRecord);
  }
}

function toRecord({ task_id: taskId, detail, ...link }: Link): AuditRecord {
  return auditRecordSchema.parse({
    ...link,
    ...(taskId !== null && { taskId }),
    detail: JSON.parse(detail) as unknown,
  });
}
