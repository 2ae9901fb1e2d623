export type ModelProblem =
  | 'not-set-up'
  | 'bad-key'
  | 'no-such-model'
  | 'rate-limited'
  | 'overloaded'
  | 'unreachable'
  | 'timed-out'
  /** The service's filters withheld the answer. */
  | 'blocked'
  | 'empty'
  /** The answer did not fit, even after the repair attempt. */
  | 'malformed'
  /** The service found fault with the request itself. */
  | 'refused'
  | 'over-cap';

/** Its message is one or two whole sentences for the user: what happened, and what to do. It never holds a key. */
export class ModelError extends Error {
  override readonly name = 'ModelError';
  readonly problem: ModelProblem;

  constructor(problem: ModelProblem, message: string, options?: ErrorOptions) {
    super(message, options);
    this.problem = problem;
  }
}
