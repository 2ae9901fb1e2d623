import { t } from '../../../shared/language.ts';
import { ModelError } from '../../../shared/models/model-error.ts';
import { holderName, keyHolder, type ModelsState } from '../../../shared/models/model-services.ts';
import { mayCarryKey, type Endpoint, type ModelService, type ModelSettings } from '../../../shared/models/models.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import { withOverrides, type ModelConnection, type ModelConfig, type ModelOverrides } from '../../models/config.ts';
import { ModelGateway, type ConnectionTest } from '../../models/gateway.ts';
import type { Findings, Model, ModelQuestion } from '../../models/model.ts';
import type { ConversationLog } from '../../store/logs/conversation-log.ts';
import type { Store } from '../../store/store.ts';
import { describeModelChanges } from '../ipc/settings-changes.ts';

const MAX_KEYS = 20;

const VARIABLES: Record<keyof ModelOverrides, string> = {
  geminiKey: 'GEMINI_API_KEY',
  geminiUrl: 'FINPILOT_GEMINI_URL',
  model: 'FINPILOT_MODEL',
  url: 'FINPILOT_MODEL_URL',
  key: 'FINPILOT_MODEL_KEY',
};

interface ModelsOptions {
  overrides: ModelOverrides;
  log: ConversationLog;
  onChange: () => void;
}

/** An open store's language model: set up from its settings and keys, with every call stored and logged. */
export class Models implements Model, AsyncDisposable {
  readonly #store: Store;
  readonly #overrides: ModelOverrides;
  readonly #log: ConversationLog;
  readonly #gateway: ModelGateway;
  readonly #closing = new AbortController();
  /** What Settings has asked of a service, and is waiting for. */
  readonly #errands = new Set<Promise<unknown>>();
  #endedCalls = 0;

  constructor(store: Store, { overrides, log, onChange }: ModelsOptions) {
    this.#store = store;
    this.#overrides = overrides;
    this.#log = log;
    this.#gateway = new ModelGateway({
      config: () => this.#config(),
      ledger: {
        spentThisMonth: () => store.modelCalls.spentThisMonth(),
        record: (call) => {
          const id = store.modelCalls.record(call);
          onChange();
          return id;
        },
        correct: (id, call) => {
          log.call(call);
          store.modelCalls.correct(id, call);
          this.#endedCalls += 1;
          onChange();
        },
      },
    });
  }

  get available(): boolean {
    return this.#gateway.available;
  }

  get sees(): boolean {
    return this.#gateway.sees;
  }

  get state(): ModelsState {
    const { modelSettings, modelKeys, modelCalls } = this.#store;
    const { geminiKey, url, key } = this.#overrides;
    const { choice, backup } = this.#config();
    const usesGemini = choice !== null && [choice, backup].some((one) => one?.endpoint.provider === 'gemini');
    const inEffect = usesGemini ? this.#overrides : { ...this.#overrides, geminiKey: undefined, geminiUrl: undefined };
    return {
      settings: modelSettings.get(),
      keys: modelKeys.all(),
      variables: Object.entries(VARIABLES).flatMap(([part, name]) =>
        inEffect[part as keyof ModelOverrides] ? name : [],
      ),
      keysFromVariables: [...(geminiKey ? ['gemini'] : []), ...(url && key ? [new URL(url).origin] : [])],
      inUse: choice?.endpoint ?? null,
      callsRevision: modelCalls.lastId + this.#endedCalls,
    };
  }

  get searches(): boolean {
    return this.#gateway.searches;
  }

  ask<T>(question: ModelQuestion<T>, signal: AbortSignal): Promise<T> {
    return this.#timed(question, signal, () => this.#gateway.ask(question, signal));
  }

  search(question: string, mode: Mode, signal: AbortSignal): Promise<Findings> {
    return this.#timed({ agent: 'searcher', mode }, signal, () => this.#gateway.search(question, mode, signal));
  }

  async #timed<T>(
    { agent, mode, taskId }: Pick<ModelQuestion<T>, 'agent' | 'mode' | 'taskId'>,
    signal: AbortSignal,
    work: () => Promise<T>,
  ): Promise<T> {
    const started = performance.now();
    let outcome = 'answered';
    try {
      return await work();
    } catch (error) {
      if (signal.aborted) outcome = 'stopped';
      else outcome = error instanceof ModelError ? error.problem : 'fault';
      throw error;
    } finally {
      this.#log.agent({ agent, mode, taskId, outcome, ms: Math.round(performance.now() - started) });
    }
  }

  test(endpoint: Endpoint): Promise<ConnectionTest> {
    return this.#await(this.#gateway.test(endpoint, this.#keyFor(endpoint), this.#closing.signal));
  }

  list(service: ModelService): Promise<string[]> {
    return this.#await(this.#gateway.list(service, this.#keyFor(service), this.#closing.signal));
  }

  /** Changes the settings that are given, and leaves the rest. */
  change(mode: Mode, change: Partial<ModelSettings>): void {
    const { modelSettings } = this.#store;
    const before = modelSettings.get();
    const given = Object.entries<unknown>(change).filter(([, value]) => value !== undefined);
    const after = { ...before, ...Object.fromEntries(given) };
    this.#recorded(mode, describeModelChanges(before, after), () => modelSettings.save(after));
  }

  saveKey(mode: Mode, service: ModelService, key: string): void {
    const { modelKeys } = this.#store;
    const holder = keyHolder(service);
    if (service.provider === 'openai' && !mayCarryKey(service.url)) {
      throw new Error(t`A key can be sent only to an https:// address, or to one on this computer.`);
    }
    if (modelKeys.get(holder) === undefined && modelKeys.all().length >= MAX_KEYS) {
      throw new Error(t`FinPilot keeps at most ${MAX_KEYS} keys. Remove one first.`);
    }
    this.#recorded(mode, [`Saved a key for ${holderName(holder)}.`], () => modelKeys.save(holder, key));
  }

  forgetKey(mode: Mode, holder: string): void {
    const { modelKeys } = this.#store;
    if (modelKeys.get(holder) === undefined) return;
    this.#recorded(mode, [`Removed the key for ${holderName(holder)}.`], () => modelKeys.forget(holder));
  }

  /** Waits for a test that is cut short, so that it is recorded before the store closes. */
  async [Symbol.asyncDispose](): Promise<void> {
    this.#closing.abort(new Error(t`The data was closed meanwhile. Try again.`));
    await Promise.allSettled(this.#errands);
  }

  #await<T>(errand: Promise<T>): Promise<T> {
    this.#errands.add(errand);
    return errand.finally(() => this.#errands.delete(errand));
  }

  #recorded(mode: Mode, summaries: string[], write: () => void): void {
    this.#store.transaction(() => {
      for (const summary of summaries) this.#store.audit.append({ mode, kind: 'setting', summary });
      write();
    });
  }

  #config(): ModelConfig {
    const { choice, backup, prices, monthlyCapUsdMicros: cap } = this.#store.modelSettings.get();
    const connect = (endpoint: Endpoint | null): ModelConnection | null =>
      endpoint && { endpoint, key: this.#keyFor(endpoint) };
    const config = withOverrides({ choice: connect(choice), backup: connect(backup), prices, cap }, this.#overrides);
    // Again, so that an address from a variable finds its saved key, as it does when it is tested.
    return { ...config, choice: connect(config.choice?.endpoint ?? null) };
  }

  #keyFor(service: ModelService): string | undefined {
    const { geminiKey, url, key } = this.#overrides;
    const holder = keyHolder(service);
    const forOrigin = url !== undefined && new URL(url).origin === holder ? key : undefined;
    return (service.provider === 'gemini' ? geminiKey : forOrigin) ?? this.#store.modelKeys.get(holder);
  }
}
