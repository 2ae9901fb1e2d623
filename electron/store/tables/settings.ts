import { z } from 'zod';
import type { Connection } from '../connection.ts';

const groupSchema = z.record(z.string(), z.unknown());

interface Document<T> {
  name: string;
  schema: z.ZodType<T>;
  defaults: T;
}

/** One document of settings. Each is saved whole, and leaves the others alone. */
export class StoredSettings<T> {
  readonly #db: Connection;
  readonly #document: Document<T>;
  #cached: T | undefined;

  constructor(db: Connection, document: Document<T>) {
    this.#db = db;
    this.#document = document;
  }

  get(): T {
    if (this.#cached) return this.#cached;
    const { name, schema, defaults } = this.#document;
    const [stored] = this.#db.documents(groupSchema, 'SELECT json FROM preferences WHERE name = ?', name);
    const settings = schema.parse(overlay(defaults, stored));
    // What a transaction reads may yet be rolled back.
    if (!this.#db.inTransaction) this.#cached = settings;
    return settings;
  }

  save(settings: T): void {
    const { name, schema } = this.#document;
    const json = JSON.stringify(schema.parse(settings));
    this.#cached = undefined;
    this.#db.run('REPLACE INTO preferences (name, json) VALUES (?, ?)', name, json);
  }
}

/** At every depth, so that a setting added to a group since the last save has its default too. */
function overlay(defaults: unknown, stored: unknown): unknown {
  const base = groupSchema.safeParse(defaults).data;
  const top = groupSchema.safeParse(stored).data;
  if (!base || !top) return stored === undefined ? defaults : stored;
  return Object.fromEntries(Object.keys({ ...base, ...top }).map((key) => [key, overlay(base[key], top[key])]));
}
