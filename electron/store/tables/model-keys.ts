import { z } from 'zod';
import type { SavedKey } from '../../../shared/models/model-services.ts';
import type { Connection } from '../connection.ts';

const SHORTEST_WITH_ENDING = 16;

const rowSchema = z.object({ service: z.string(), key: z.string() });

/** API keys, each under the name of the one service that may be sent it. */
export class ModelKeys {
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
  }

  get(holder: string): string | undefined {
    return this.#db.rows(rowSchema, 'SELECT * FROM model_keys WHERE service = ?', holder)[0]?.key;
  }

  /** Safe to show. */
  all(): SavedKey[] {
    return this.#db.rows(rowSchema, 'SELECT * FROM model_keys ORDER BY service').map(({ service, key }) => ({
      holder: service,
      ending: key.length < SHORTEST_WITH_ENDING ? null : key.slice(-4),
    }));
  }

  save(holder: string, key: string): void {
    this.#db.run('REPLACE INTO model_keys (service, key) VALUES (?, ?)', holder, key);
  }

  forget(holder: string): void {
    this.#db.run('DELETE FROM model_keys WHERE service = ?', holder);
  }
}
