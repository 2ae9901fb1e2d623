import { z } from 'zod';
import {
  channelSettingsSchema,
  DEFAULT_CHANNEL_SETTINGS,
  pairedSenderSchema,
  whatsAppAccountSchema,
  type ChannelSettings,
  type PairedSender,
  type WhatsAppAccount,
} from '../../../shared/app/channels.ts';
import { DAY_MS } from '../../../shared/dates.ts';
import type { Via } from '../../../shared/tasks/tasks.ts';
import type { Connection } from '../connection.ts';
import { StoredSettings } from './settings.ts';

/** Meta retries a delivery for seven days. */
const REMEMBERED_MS = 8 * DAY_MS;
const MAX_UNSENT = 100;

const deliverySchema = z.object({ answer: z.string().nullable() });
const unsentSchema = z.object({ id: z.number(), atMs: z.number(), text: z.string() });

class Secret<T> {
  readonly #db: Connection;
  readonly #name: string;
  readonly #schema: z.ZodType<T>;

  constructor(db: Connection, name: string, schema: z.ZodType<T>) {
    this.#db = db;
    this.#name = name;
    this.#schema = schema;
  }

  get(): T | undefined {
    return this.#db.documents(this.#schema, 'SELECT json FROM channel_secrets WHERE name = ?', this.#name)[0];
  }

  save(value: T): void {
    const json = JSON.stringify(this.#schema.parse(value));
    this.#db.run('REPLACE INTO channel_secrets (name, json) VALUES (?, ?)', this.#name, json);
  }

  forget(): void {
    this.#db.run('DELETE FROM channel_secrets WHERE name = ?', this.#name);
  }
}

/** What the local API and WhatsApp keep. */
export class ChannelRecords {
  readonly settings: StoredSettings<ChannelSettings>;
  readonly apiToken: Secret<string>;
  readonly account: Secret<WhatsAppAccount>;
  readonly sender: Secret<PairedSender>;
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
    this.settings = new StoredSettings(db, {
      name: 'channels',
      schema: channelSettingsSchema,
      defaults: DEFAULT_CHANNEL_SETTINGS,
    });
    this.apiToken = new Secret(db, 'api-token', z.string());
    this.account = new Secret(db, 'whatsapp-account', whatsAppAccountSchema);
    this.sender = new Secret(db, 'whatsapp-sender', pairedSenderSchema);
  }

  /** An `answer` of null means that the delivery was taken up and then cut short. */
  delivery(via: Via, key: string): { answer: string | null } | undefined {
    const sql = 'SELECT answer FROM channel_deliveries WHERE via = ? AND key = ? AND at_ms >= ?';
    return this.#db.rows(deliverySchema, sql, via, key, Date.now() - REMEMBERED_MS)[0];
  }

  saveDelivery(via: Via, key: string, answer: string | null): void {
    this.#db.transaction(() => {
      this.#db.run('DELETE FROM channel_deliveries WHERE at_ms < ?', Date.now() - REMEMBERED_MS);
      const sql = 'REPLACE INTO channel_deliveries (via, key, at_ms, answer) VALUES (?, ?, ?, ?)';
      this.#db.run(sql, via, key, Date.now(), answer);
    });
  }

  /** The oldest gives way, since the latest news matters most. */
  addUnsent(text: string): void {
    this.#db.transaction(() => {
      const id = this.#db.run('INSERT INTO channel_outbox (at_ms, text) VALUES (?, ?)', Date.now(), text);
      this.dropUnsent(id - MAX_UNSENT);
    });
  }

  firstUnsent(): z.infer<typeof unsentSchema> | undefined {
    return this.#db.rows(unsentSchema, 'SELECT id, at_ms AS atMs, text FROM channel_outbox ORDER BY id LIMIT 1')[0];
  }

  dropUnsent(throughId = Number.MAX_SAFE_INTEGER): void {
    this.#db.run('DELETE FROM channel_outbox WHERE id <= ?', throughId);
  }
}
