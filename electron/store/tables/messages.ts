import { z } from 'zod';
import { messageSchema, type Message } from '../../../shared/app/conversation.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import type { Connection } from '../connection.ts';
import { News } from '../news.ts';
import { Tail } from '../tail.ts';

const unnumberedSchema = messageSchema.omit({ id: true });

/** `through` is the id of the user's message in the last turn that it covers. */
const summarySchema = z.object({ text: z.string(), through: z.number().int() });
export type ConversationSummary = z.infer<typeof summarySchema>;

export class Messages {
  readonly added: News<Message>;
  readonly #db: Connection;
  readonly #tail: Tail<Message>;

  constructor(db: Connection) {
    this.added = new News(db);
    this.#db = db;
    const sql =
      "SELECT json_set(json, '$.id', id) AS json FROM messages WHERE mode = ? AND id > ? ORDER BY id DESC LIMIT ?";
    this.#tail = new Tail(
      db,
      ({ id }) => id,
      (...range) => db.documents(messageSchema, sql, ...range),
    );
  }

  add(draft: Omit<Message, 'id' | 'at'>): Message {
    const message = unnumberedSchema.parse({ ...draft, at: new Date().toISOString() });
    const sql = 'INSERT INTO messages (mode, task_id, json) VALUES (?, ?, ?)';
    const saved = { id: this.#db.run(sql, message.mode, message.taskId ?? null, JSON.stringify(message)), ...message };
    this.added.announce(saved);
    return saved;
  }

  /** Oldest first. */
  forTask(taskId: string): Message[] {
    const sql = "SELECT json_set(json, '$.id', id) AS json FROM messages WHERE task_id = ? ORDER BY id";
    return this.#db.documents(messageSchema, sql, taskId);
  }

  summary(mode: Mode): ConversationSummary | undefined {
    return this.#db.documents(summarySchema, 'SELECT json FROM summaries WHERE mode = ?', mode)[0];
  }

  saveSummary(mode: Mode, summary: ConversationSummary): void {
    this.#db.run('REPLACE INTO summaries (mode, json) VALUES (?, ?)', mode, JSON.stringify(summary));
  }

  /** Oldest first. */
  latest(mode: Mode, limit: number): Message[] {
    return this.#tail.latest(mode, limit);
  }
}
