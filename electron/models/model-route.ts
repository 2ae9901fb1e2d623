import {
  isRetired,
  mayCarryKey,
  modelKeySchema,
  type Endpoint,
  type ModelService,
} from '../../shared/models/models.ts';
import type { Client } from './client.ts';
import type { ModelConnection } from './config.ts';
import { Faults, type Fault } from './faults.ts';
import { GeminiClient } from './gemini.ts';
import { OpenAiClient } from './openai.ts';

/** How long a service that was busy or out of reach is asked second, where there is another. */
const ASK_SECOND_MS = 60_000;

/** Why this key must not, or cannot usefully, be sent to this service. */
export function keyFault(service: ModelService, key: string | undefined): Fault | undefined {
  const faults = new Faults(service, key);
  if (!key) return service.provider === 'gemini' ? faults.badKey() : undefined;
  if (!modelKeySchema.safeParse(key).success) return faults.badKey();
  return service.provider === 'openai' && !mayCarryKey(service.url) ? faults.keyInTheOpen() : undefined;
}

/** One endpoint with one key, and what its last calls have shown about it. */
export class ModelRoute {
  readonly endpoint: Endpoint;
  readonly client: Client;
  readonly faults: Faults;
  readonly #unusable: Fault | undefined;
  #rest: { fault: Fault; until: number } | undefined;
  #askSecondUntil = 0;

  constructor({ endpoint, key }: ModelConnection, geminiUrl: string | undefined) {
    this.endpoint = endpoint;
    this.faults = new Faults(endpoint, key);
    const gemini = endpoint.provider === 'gemini';
    this.client = gemini ? new GeminiClient(endpoint.model, key ?? '', geminiUrl) : new OpenAiClient(endpoint, key);
    // Google may answer for a retired model with a newer one, at a price that the table would have wrong.
    const retired = gemini && isRetired(endpoint.model);
    this.#unusable = retired ? this.faults.noSuchModel(endpoint.model) : keyFault(endpoint, key);
  }

  /** The fault that a request would meet now, if that is already known. */
  obstacle(now: number): Fault | undefined {
    return this.#unusable ?? (this.#rest && now < this.#rest.until ? this.#rest.fault : undefined);
  }

  failedRecently(now: number): boolean {
    return now < this.#askSecondUntil;
  }

  gaveUp(fault: Fault, now: number): void {
    const { restMs } = fault.handling;
    if (restMs !== undefined) this.#rest = { fault, until: now + restMs };
    else if (['overloaded', 'unreachable', 'timed-out', 'rate-limited'].includes(fault.problem)) {
      this.#askSecondUntil = now + ASK_SECOND_MS;
    }
  }

  answered(): void {
    this.#rest = undefined;
    this.#askSecondUntil = 0;
  }
}
