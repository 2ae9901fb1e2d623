import { z } from 'zod';
import { DAY_MS } from '../../../shared/dates.ts';
import {
  callSummarySchema,
  EXCHANGES_KEPT,
  modelUsageSchema,
  type CallPage,
  type CallQuery,
  type CallSummary,
  type Exchange,
  type ModelUsage,
} from '../../../shared/models/model-calls.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import type { ModelCall, ModelLedger } from '../../models/ledger.ts';
import type { Connection } from '../connection.ts';

const PAGE_SIZE = 10;
const KEPT_MS = EXCHANGES_KEPT.days * DAY_MS;
const KEPT_BYTES = EXCHANGES_KEPT.mebibytes * 1024 * 1024;

const unnumberedSchema = callSummarySchema.omit({ id: true });
const valueSchema = z.object({ value: z.number() });
const textsSchema = z.object({ instructions: z.string(), input: z.string(), answer: z.string().nullable() });
const exchangeRowSchema = z.object({ json: z.string(), png: z.instanceof(Uint8Array).nullable() });

/** Every request made to a language model. What it cost is kept for good; what it said, for a while. */
export class ModelCalls implements ModelLedger {
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
  }

  get lastId(): number {
    return this.#number('SELECT coalesce(max(id), 0) AS value FROM model_calls');
  }

  record(call: ModelCall): number {
    const { at, mode, taskId, host, model, sent } = call;
    return this.#db.transaction(() => {
      const id = this.#db.run(
        `INSERT INTO model_calls (at_ms, mode, task_id, host, model, input_tokens, output_tokens, cost_usd_micros, json)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
        at.getTime(),
        mode,
        taskId,
        host,
        model,
        ...outcomeColumns(call),
      );
      this.#db.run(
        'INSERT INTO model_exchanges (call_id, at_ms, bytes, json, png) VALUES (?, ?, ?, ?, ?)',
        id,
        at.getTime(),
        ...exchangeColumns(call),
        sent.picture?.png ?? null,
      );
      this.dropOldExchanges();
      return id;
    });
  }

  /** Throws unless the call is still unanswered. */
  correct(id: number, call: ModelCall): void {
    this.#db.transaction(() => {
      this.#db.run(
        'UPDATE model_calls SET input_tokens = ?, output_tokens = ?, cost_usd_micros = ?, json = ? WHERE id = ?',
        ...outcomeColumns(call),
        id,
      );
      this.#db.run('UPDATE model_exchanges SET bytes = ?, json = ? WHERE call_id = ?', ...exchangeColumns(call), id);
      this.dropOldExchanges();
    });
  }

  dropOldExchanges(): void {
    this.#db.run(
      `DELETE FROM model_exchanges WHERE call_id IN (
         SELECT call_id FROM (
           SELECT call_id, at_ms, sum(bytes) OVER (ORDER BY call_id DESC) AS with_newer
           FROM model_exchanges INDEXED BY model_exchanges_size
         ) WHERE at_ms < ? OR with_newer > ?)`,
      Date.now() - KEPT_MS,
      KEPT_BYTES,
    );
  }

  spentThisMonth(): number {
    const sql = 'SELECT total(cost_usd_micros) AS value FROM model_calls WHERE at_ms >= ? AND at_ms < ?';
    return this.#number(sql, ...thisMonth());
  }

  /** Of both modes, because a practice call costs real money. Dearest first. */
  usageThisMonth(): ModelUsage[] {
    return this.#db.rows(
      modelUsageSchema,
      `SELECT host, model, count(*) AS calls, total(input_tokens) AS inputTokens, total(output_tokens) AS outputTokens,
         total(cost_usd_micros) AS costUsdMicros, count(*) - count(cost_usd_micros) AS unpricedCalls,
         total(json_extract(json, '$.cautious')) AS cautiousCalls
       FROM model_calls WHERE at_ms >= ? AND at_ms < ?
       GROUP BY host, model ORDER BY costUsdMicros DESC, calls DESC, model`,
      ...thisMonth(),
    );
  }

  /** One mode's calls, and the tests of a connection, which belong to neither. */
  list(mode: Mode, { taskId, before = Number.MAX_SAFE_INTEGER }: CallQuery): CallPage {
    const calls =
      taskId === undefined
        ? this.#page('coalesce(mode, ?) = ? AND id < ?', mode, mode, before)
        : this.#page('task_id = ? AND mode = ? AND id < ?', taskId, mode, before);
    return calls.length > PAGE_SIZE ? { calls: calls.slice(0, PAGE_SIZE), next: calls[PAGE_SIZE - 1]?.id } : { calls };
  }

  /** Null if it is no longer kept, or is of the other mode. */
  exchange(mode: Mode, callId: number): Exchange | null {
    const [row] = this.#db.rows(
      exchangeRowSchema,
      `SELECT exchange.json, png FROM model_exchanges AS exchange JOIN model_calls ON id = call_id
       WHERE id = ? AND coalesce(mode, ?) = ? AND exchange.at_ms >= ?`,
      callId,
      mode,
      mode,
      Date.now() - KEPT_MS,
    );
    return row ? { ...textsSchema.parse(JSON.parse(row.json)), png: row.png } : null;
  }

  #page(where: string, ...parameters: (string | number)[]): CallSummary[] {
    const sql = `SELECT json_set(json, '$.id', id) AS json FROM model_calls WHERE ${where} ORDER BY id DESC LIMIT ?`;
    return this.#db.documents(callSummarySchema, sql, ...parameters, PAGE_SIZE + 1);
  }

  #number(sql: string, ...parameters: number[]): number {
    return this.#db.rows(valueSchema, sql, ...parameters)[0]?.value ?? 0;
  }
}

function outcomeColumns(call: ModelCall): [input: number, output: number, cost: number, json: string] {
  const { at, sent, tokens, costUsdMicros } = call;
  const summary = unnumberedSchema.parse({ ...call, at: at.toISOString(), withPicture: sent.picture !== null });
  const output = tokens ? tokens.output + tokens.thinking : 0;
  return [Math.round(tokens?.input ?? 0), Math.round(output), costUsdMicros, JSON.stringify(summary)];
}

function exchangeColumns({ sent: { instructions, input, picture }, answer }: ModelCall): [bytes: number, json: string] {
  const texts = JSON.stringify({ instructions, input, answer });
  return [Buffer.byteLength(texts) + (picture?.png.length ?? 0), texts];
}

/** By this computer's calendar. */
function thisMonth(): [start: number, end: number] {
  const now = new Date();
  const first = (monthsOn: number): number => new Date(now.getFullYear(), now.getMonth() + monthsOn).getTime();
  return [first(0), first(1)];
}
