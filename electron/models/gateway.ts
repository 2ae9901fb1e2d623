import { setTimeout as pause } from 'node:timers/promises';
import { z } from 'zod';
import { t } from '../../shared/language.ts';
import { ModelError } from '../../shared/models/model-error.ts';
import { CAUTIOUS_PRICE, placeOf, priceOf, type Endpoint, type ModelService } from '../../shared/models/models.ts';
import type { Mode } from '../../shared/banks/sites.ts';
import type { ModelReply } from './client.ts';
import type { ModelConnection, ModelConfig } from './config.ts';
import { costOf, isFree, NO_COST } from './cost.ts';
import { SchemaRequest, type ModelRequest, type AnswerCheck } from './schema-request.ts';
import { Fault, Faults, hostOf } from './faults.ts';
import { listGeminiModels } from './gemini.ts';
import { watchConnecting } from './http.ts';
import type { ModelCall, ModelLedger } from './ledger.ts';
import { keyFault, ModelRoute } from './model-route.ts';
import type { Findings, Model, ModelQuestion } from './model.ts';
import { listOpenAiModels } from './openai.ts';
import { WebSearch } from './web-search.ts';

/** A local server may have to load the model first. Node's fetch gives up by itself at 300 seconds. */
const TIME_LIMITS = { hostedMs: 60_000, localMs: 280_000, listMs: 20_000 };
const BACK_OFF_MS = [1000, 4000];
/** How long one request may spend waiting to be tried again. */
const PATIENCE_MS = { alone: 60_000, withBackup: 10_000, test: 0 };
const MAX_ROUTES = 16;
const MAX_LISTED = 1000;
/** Characters; several times the longest page description. */
const MAX_INPUT_LENGTH = 400_000;

export interface GatewayParts {
  /** Read afresh for each question. */
  config: () => ModelConfig;
  ledger: ModelLedger;
  now?: () => number;
  /** Rejects as soon as the signal aborts. */
  wait?: (ms: number, signal: AbortSignal) => Promise<void>;
  timeLimits?: Partial<typeof TIME_LIMITS>;
}

export interface ConnectionTest {
  ok: boolean;
  /** What was found, in whole sentences for the user. */
  message: string;
}

interface Inquiry<T> extends Pick<ModelCall, 'agent' | 'mode' | 'taskId'> {
  request: ModelRequest<T>;
  config: ModelConfig;
  signal: AbortSignal;
  repaired: boolean;
}

/** The one way out to a language model: everything is redacted, limited, checked and recorded here. */
export class ModelGateway implements Model {
  readonly #config: () => ModelConfig;
  readonly #ledger: ModelLedger;
  readonly #now: () => number;
  readonly #wait: NonNullable<GatewayParts['wait']>;
  readonly #timeLimits: typeof TIME_LIMITS;
  readonly #routes = new Map<string, ModelRoute>();

  constructor({ config, ledger, now, wait, timeLimits }: GatewayParts) {
    this.#config = config;
    this.#ledger = ledger;
    this.#now = now ?? Date.now;
    this.#wait = wait ?? ((ms, signal) => pause(ms, undefined, { signal }));
    this.#timeLimits = { ...TIME_LIMITS, ...timeLimits };
  }

  get available(): boolean {
    return this.#config().choice !== null;
  }

  /** Of the model that would be asked now. */
  get sees(): boolean {
    const config = this.#config();
    const routes = this.#routesFor(config);
    return (routes.find((route) => !this.#obstacle(route, config)) ?? routes[0])?.client.sees ?? false;
  }

  async ask<T>(question: ModelQuestion<T>, signal: AbortSignal): Promise<T> {
    signal.throwIfAborted();
    const config = this.#config();
    const [first, second] = this.#routesFor(config);
    if (!first) throw new ModelError('not-set-up', t`No language model is set up. Choose one in Settings.`);
    if (question.input.length > MAX_INPUT_LENGTH) {
      throw new ModelError('refused', t`There is too much text here to send to a model. Do this step yourself.`);
    }
    const { agent, mode, taskId = null } = question;
    const inquiry = { agent, mode, taskId, request: new SchemaRequest(question), config, signal, repaired: false };

    const hasBackup = second !== undefined && !this.#obstacle(second, config);
    const outcome = await this.#consult(first, inquiry, hasBackup ? PATIENCE_MS.withBackup : PATIENCE_MS.alone);
    if (!(outcome instanceof Fault)) return outcome.answer;
    if (!second || !mayTurnTo(second, outcome)) throw outcome;

    const last = await this.#consult(second, inquiry, PATIENCE_MS.alone);
    if (!(last instanceof Fault)) return last.answer;
    if (last.message === outcome.message) throw outcome;
    throw new ModelError(outcome.problem, t`${outcome.message} The other model failed too: ${last.message}`);
  }

  get searches(): boolean {
    return this.#searchRoute(this.#config()) !== undefined;
  }

  async search(question: string, mode: Mode, signal: AbortSignal): Promise<Findings> {
    const config = this.#config();
    const route = this.#searchRoute(config);
    if (!route) throw new ModelError('not-set-up', t`Only Gemini can search the web. Choose it in Settings.`);
    const request = new WebSearch(question);
    const inquiry = { agent: 'searcher', mode, taskId: null, request, config, signal, repaired: true };
    const outcome = await this.#consult(route, inquiry, PATIENCE_MS.withBackup);
    if (outcome instanceof Fault) throw outcome;
    return outcome.answer;
  }

  /** Asks afresh, whatever earlier calls showed, and waits for nothing. Rejects only with the signal's reason. */
  async test(endpoint: Endpoint, key: string | undefined, signal: AbortSignal): Promise<ConnectionTest> {
    const config = this.#config();
    const route = this.#freshRoute({ endpoint, key }, config);
    const request = new SchemaRequest({
      agent: 'connection-test',
      instructions: 'This is a test of the connection. Answer the question.',
      input: 'Which of these is a fruit: hammer, mango, bicycle?',
      schema: z.object({ fruit: z.enum(['hammer', 'mango', 'bicycle']) }),
    });
    const inquiry = {
      agent: 'connection-test',
      mode: null,
      taskId: null,
      request,
      config,
      signal,
      repaired: false,
    };
    const started = this.#now();
    const outcome = await this.#consult(route, inquiry, PATIENCE_MS.test);
    if (outcome instanceof Fault) return { ok: false, message: outcome.message };

    const seconds = Math.max(0.1, (this.#now() - started) / 1000).toFixed(1);
    const findings = [
      inquiry.repaired
        ? t`${endpoint.model} answered in ${seconds} seconds, at the second try.`
        : t`${endpoint.model} answered in ${seconds} seconds.`,
      outcome.answer.fruit !== 'mango' && t`It got an easy question wrong, so it may be too weak to be useful.`,
      !priceOf(endpoint, config.prices, new Date(started)) &&
        t`It has no price in the table, so the monthly cap counts it at a cautious $${CAUTIOUS_PRICE.inputUsd} in and $${CAUTIOUS_PRICE.outputUsd} out for a million tokens.`,
    ];
    return { ok: true, message: findings.filter(Boolean).join(' ') };
  }

  /** A listed model may still not answer; `test` checks that. Rejects with a `ModelError`, or with the signal's reason. */
  async list(service: ModelService, key: string | undefined, signal: AbortSignal): Promise<string[]> {
    const fault = keyFault(service, key);
    if (fault) throw fault;
    const ids = await within(this.#timeLimits.listMs, signal, new Faults(service, key), (limited) =>
      service.provider === 'gemini'
        ? listGeminiModels(key ?? '', limited, this.#config().geminiUrl)
        : listOpenAiModels(service.url, key, limited),
    );
    const fit = [...new Set(ids)].filter((id) => /^\P{C}{1,300}$/u.test(id));
    return fit.sort((a, b) => a.localeCompare(b, 'en', { numeric: true })).slice(0, MAX_LISTED);
  }

  /** Asks one model until it gives an answer that passes, or there is no point in going on. */
  async #consult<T>(route: ModelRoute, inquiry: Inquiry<T>, patienceMs: number): Promise<{ answer: T } | Fault> {
    let [retries, waited] = [0, 0];
    for (;;) {
      inquiry.signal.throwIfAborted();
      const obstacle = this.#obstacle(route, inquiry.config, inquiry.request instanceof WebSearch);
      if (obstacle) return obstacle;
      const outcome = await this.#call(route, inquiry);
      if (!(outcome instanceof Fault)) {
        route.answered();
        return outcome;
      }
      const { retry } = outcome.handling;
      if (retry === 'changed') continue;
      if (outcome.problem === 'malformed' && !inquiry.repaired) {
        inquiry.repaired = true;
        continue;
      }
      const backOff = BACK_OFF_MS[retries++];
      const ms = typeof retry === 'number' ? retry : backOff;
      if (retry === undefined || backOff === undefined || ms === undefined || waited + ms > patienceMs) {
        route.gaveUp(outcome, this.#now());
        return outcome;
      }
      waited += ms;
      await this.#wait(ms, inquiry.signal).finally(() => inquiry.signal.throwIfAborted());
    }
  }

  /** One request on the wire. It is recorded before it leaves, so that a kill cannot hide it from the cap. */
  async #call<T>(route: ModelRoute, inquiry: Inquiry<T>): Promise<{ answer: T } | Fault> {
    const { agent, mode, taskId, request, config, signal } = inquiry;
    const { endpoint, client, faults } = route;
    const prompt = request.prompt(client.sees);
    const limitMs = placeOf(endpoint) === 'hosted' ? this.#timeLimits.hostedMs : this.#timeLimits.localMs;
    const at = new Date(this.#now());
    const price = priceOf(endpoint, config.prices, at);
    const leaving: ModelCall = {
      at,
      agent,
      mode,
      taskId,
      provider: endpoint.provider,
      host: endpoint.provider === 'gemini' && config.geminiUrl ? new URL(config.geminiUrl).host : hostOf(endpoint),
      model: endpoint.model,
      sent: { instructions: prompt.instructions, input: prompt.input, picture: prompt.picture },
      answer: null,
      tokens: null,
      ...costOf(price, prompt),
      latencyMs: 0,
      outcome: 'unanswered',
      problem: null,
    };
    const id = this.#ledger.record(leaving);
    using connecting = watchConnecting(leaving.host);
    let reply: ModelReply | undefined;
    let fault: Fault | undefined;
    let rejection: string | undefined;
    try {
      reply = await within(limitMs, signal, faults, (limited) => client.send(prompt, limited));
      fault = reply.fault;
      if (fault && fault.problem !== 'malformed') return fault;
      const verdict: AnswerCheck<T> = fault
        ? { accepted: false, why: 'It was cut off. Be brief.' }
        : request.judge(reply.text, reply);
      if (verdict.accepted) return verdict;
      rejection = `FinPilot did not accept this answer. ${request.correct(reply.text, verdict.why)}`;
      fault ??= faults.malformed();
      return fault;
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      fault = error;
      return fault;
    } finally {
      const neverLeft = fault?.problem === 'unreachable' && connecting.failed;
      const unbilled = !reply && (neverLeft || fault?.handling.unbilled);
      this.#ledger.correct(id, {
        ...leaving,
        answer: reply?.text ?? null,
        tokens: reply?.tokens ?? null,
        ...(unbilled ? NO_COST : costOf(price, prompt, reply)),
        latencyMs: Math.max(0, this.#now() - at.getTime()),
        outcome: fault?.problem ?? (reply ? 'answered' : 'stopped'),
        problem: rejection ?? fault?.message ?? null,
      });
    }
  }

  /** A web search costs money even where the model's tokens are free. */
  #obstacle(route: ModelRoute, { cap, prices }: ModelConfig, searching = false): Fault | undefined {
    const now = this.#now();
    const known = route.obstacle(now);
    const free = !searching && isFree(priceOf(route.endpoint, prices, new Date(now)));
    if (known || cap === null || free) return known;
    if (this.#ledger.spentThisMonth() < cap) return undefined;
    const usd = (cap / 1e6).toFixed(2);
    return new Fault(
      'over-cap',
      t`This month’s cap of $${usd} for language models has been reached. Raise it in Settings, or wait for next month.`,
    );
  }

  #searchRoute(config: ModelConfig): ModelRoute | undefined {
    return this.#routesFor(config).find(({ endpoint }) => endpoint.provider === 'gemini');
  }

  /** In the order in which to ask them. */
  #routesFor(config: ModelConfig): ModelRoute[] {
    if (!config.choice) return [];
    const connections = config.backup ? [config.choice, config.backup] : [config.choice];
    const routes = new Set(
      connections.map((one) => this.#routes.get(identity(one, config)) ?? this.#freshRoute(one, config)),
    );
    const now = this.#now();
    return [...routes].sort((a, b) => Number(a.failedRecently(now)) - Number(b.failedRecently(now)));
  }

  #freshRoute(connection: ModelConnection, config: ModelConfig): ModelRoute {
    const route = new ModelRoute(connection, config.geminiUrl);
    if (this.#routes.size >= MAX_ROUTES) this.#routes.clear();
    this.#routes.set(identity(connection, config), route);
    return route;
  }
}

function identity({ endpoint, key }: ModelConnection, { geminiUrl }: ModelConfig): string {
  const where = endpoint.provider === 'gemini' ? [geminiUrl] : [endpoint.url, endpoint.sees];
  return JSON.stringify([endpoint.provider, endpoint.model, where, key]);
}

/** A bad answer has had its one repair. What one service's filters flagged is not handed on to another company. */
function mayTurnTo({ endpoint }: ModelRoute, { problem }: Fault): boolean {
  return problem !== 'malformed' && (problem !== 'blocked' || placeOf(endpoint) !== 'hosted');
}

/** Rejects with the signal's own reason if it aborts, and with a `Fault` if time runs out. */
async function within<T>(
  ms: number,
  signal: AbortSignal,
  faults: Faults,
  work: (limited: AbortSignal) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  const limit = new AbortController();
  const abort = (): void => limit.abort();
  const timer = setTimeout(abort, ms);
  signal.addEventListener('abort', abort);
  try {
    return await work(limit.signal);
  } catch (error) {
    signal.throwIfAborted();
    throw limit.signal.aborted ? faults.timedOut() : error;
  } finally {
    clearTimeout(timer);
    signal.removeEventListener('abort', abort);
  }
}
