import { z } from 'zod';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '../../../shared/settings.ts';
import type { Connection } from '../connection.ts';

const groupSchema = z.record(z.string(), z.unknown());

export class StoredSettings {
  readonly #db: Connection;
  #cached: Settings | undefined;

  constructor(db: Connection) {
    this.#db = db;
  }

  get(): Settings {
    if (this.#cached) return this.#cached;
    const [stored] = this.#db.documents(groupSchema, "SELECT json FROM preferences WHERE name = 'settings'");
    const settings = settingsSchema.parse(overlay(DEFAULT_SETTINGS, stored));
    // What a transaction reads may yet be rolled back.
    if (!this.#db.inTransaction) this.#cached = settings;
    return settings;
  }

  save(settings: Settings): void {
    const json = JSON.stringify(settingsSchema.parse(settings));
    this.#cached = undefined;
    this.#db.run("REPLACE INTO preferences (name, json) VALUES ('settings', ?)", json);
  }
}

/** At every depth, so that a setting added to a group since the last save has its default too. */
function overlay(defaults: unknown, stored: unknown): unknown {
  const base = groupSchema.safeParse(defaults).data;
  const top = groupSchema.safeParse(stored).data;
  if (!base || !top) return stored === undefined ? defaults : stored;
  return Object.fromEntries(Object.keys({ ...base, ...top }).map((key) => [key, overlay(base[key], top[key])]));
}
