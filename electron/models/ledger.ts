import type { ModelProblem } from '../../shared/model-error.ts';
import type { Endpoint } from '../../shared/models.ts';
import type { Mode } from '../../shared/sites.ts';
import type { Picture } from '../bank/page/picture.ts';

/** As the service counted them. `cached` is part of `input`; `thinking` is besides `output`, and billed like it. */
export interface Tokens {
  input: number;
  output: number;
  thinking: number;
  cached: number;
}

/** One request on the wire. A retry, a repair and a turn to the backup are each a call of their own. */
export interface ModelCall {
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
  sent: { instructions: string; input: string; picture: Picture | null };
  /** As it came, before the placeholders were swapped back. */
  answer: string | null;
  /** Null where the service gave no count. */
  tokens: Tokens | null;
  /** In millionths of a US dollar. Null is unknown: the model has no price, or may have billed for tokens it did not report. */
  costUsdMicros: number | null;
  latencyMs: number;
  outcome: 'answered' | 'stopped' | ModelProblem;
  /** What went wrong, in words for the user. For an answer that was not accepted, why. */
  problem: string | null;
}

export interface ModelLedger {
  /** The known costs of this calendar month, practice and real together, in millionths of a US dollar. */
  spentThisMonth(): number;
  /** Called once for every call, when it ends, however it ends. If this throws, the question fails with that error. */
  record(call: ModelCall): void;
}
