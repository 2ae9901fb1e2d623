import type { ModelProblem } from '../../shared/models/model-error.ts';
import type { Endpoint } from '../../shared/models/models.ts';
import type { Mode } from '../../shared/banks/sites.ts';
import type { Screenshot } from '../bank/page/screenshot.ts';

/** As the service counted them. `cached` is part of `input`; `thinking` is besides `output`, and billed like it. */
export interface TokenCounts {
  input: number;
  output: number;
  thinking: number;
  cached: number;
}

export interface Cost {
  /** In millionths of a US dollar. */
  costUsdMicros: number;
  /** Whether a price or a count was unknown, so that a high one stands in for it. */
  cautious: boolean;
}

/** One request on the wire. A retry, a repair and a turn to the backup are each a call of their own. */
export interface ModelCall extends Cost {
  at: Date;
  agent: string;
  /** Null for a test of the connection, which holds nothing of the user's. */
  mode: Mode | null;
  taskId: string | null;
  provider: Endpoint['provider'];
  /** Where it went, such as "api.openai.com". */
  host: string;
  model: string;
  /** Exactly what left, placeholders and all. */
  sent: { instructions: string; input: string; picture: Screenshot | null };
  /** As it came, before the placeholders were swapped back. */
  answer: string | null;
  /** Null where the service gave no count. */
  tokens: TokenCounts | null;
  latencyMs: number;
  /** A call is `unanswered` until it ends, and for good if FinPilot is killed first. */
  outcome: 'unanswered' | 'answered' | 'stopped' | ModelProblem;
  /** What went wrong, in words for the user. For an answer that was not accepted, why. */
  problem: string | null;
}

export interface ModelLedger {
  /** The costs of this calendar month, practice and real together, in millionths of a US dollar. */
  spentThisMonth(): number;
  /** Called before a call leaves, with its cautious cost. Returns its id. If this throws, nothing is sent. */
  record(call: ModelCall): number;
  /** Called once when that call ends, however it ends. If this throws, the question fails with that error. */
  correct(id: number, call: ModelCall): void;
}
