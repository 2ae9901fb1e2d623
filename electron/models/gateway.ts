import type { Endpoint, ModelService } from '../../shared/models.ts';
import type { ModelConfig } from './config.ts';
import type { ModelLedger } from './ledger.ts';
import type { Model, ModelQuestion } from './model.ts';

export interface GatewayParts {
  /** Read afresh for each question. */
  config: () => ModelConfig;
  ledger: ModelLedger;
}

export interface ConnectionTest {
  ok: boolean;
  /** What was found, in whole sentences for the user. */
  message: string;
}

export declare class ModelGateway implements Model {
  constructor(parts: GatewayParts);
  readonly available: boolean;
  readonly sees: boolean;
  ask<T>(question: ModelQuestion<T>, signal: AbortSignal): Promise<T>;
  /** Rejects only with the signal's reason. */
  test(endpoint: Endpoint, key: string | undefined, signal: AbortSignal): Promise<ConnectionTest>;
  /** Rejects with a `ModelError`, or with the signal's reason. */
  list(service: ModelService, key: string | undefined, signal: AbortSignal): Promise<string[]>;
}
