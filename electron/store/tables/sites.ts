import { z } from 'zod';
import { siteSchema, type Mode, type Site } from '../../../shared/banks/sites.ts';
import type { Connection } from '../connection.ts';

export class Sites {
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
  }

  /** In the order in which they were added. */
  all(): Site[] {
    return this.#db.documents(siteSchema, 'SELECT json FROM sites ORDER BY seq');
  }

  save(unchecked: Site): void {
    const site = siteSchema.parse(unchecked);
    this.#db.run(
      `INSERT INTO sites (id, mode, json) VALUES (?, ?, ?)
       ON CONFLICT (id) DO UPDATE SET mode = excluded.mode, json = excluded.json`,
      site.id,
      site.mode,
      JSON.stringify(site),
    );
  }

  /** Its notes go with it; its tasks stay in the history. */
  remove(id: string): void {
    this.#db.transaction(() => {
      this.#db.run('DELETE FROM site_notes WHERE site_id = ?', id);
      this.#db.run('DELETE FROM sites WHERE id = ?', id);
      this.#db.run("DELETE FROM preferences WHERE name = 'current-site' AND json = ?", JSON.stringify(id));
    });
  }

  currentId(): string | undefined {
    return this.#db.documents(z.string(), "SELECT json FROM preferences WHERE name = 'current-site'")[0];
  }

  setCurrent(id: string): void {
    this.#db.run("REPLACE INTO preferences (name, json) VALUES ('current-site', ?)", JSON.stringify(id));
  }
}

/** JSON that FinPilot remembers about a site. Whoever reads a note validates it. */
export class SiteNotes {
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
  }

  get(siteId: string, key: string): unknown {
    return this.#db.documents(z.unknown(), 'SELECT json FROM site_notes WHERE site_id = ? AND key = ?', siteId, key)[0];
  }

  /** A value of undefined forgets the note. */
  set({ mode, siteId, key, value }: { mode: Mode; siteId: string; key: string; value: unknown }): void {
    if (value === undefined) {
      this.#db.run('DELETE FROM site_notes WHERE site_id = ? AND key = ?', siteId, key);
      return;
    }
    const sql = 'REPLACE INTO site_notes (site_id, key, mode, json) VALUES (?, ?, ?, ?)';
    this.#db.run(sql, siteId, key, mode, JSON.stringify(value));
  }
}
