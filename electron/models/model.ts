import type { z } from 'zod';
import type { WebSource } from '../../shared/app/conversation.ts';
import type { Mode } from '../../shared/banks/sites.ts';
import type { SearchSuggestions } from '../../shared/models/search-suggestions.ts';
import type { Screenshot } from '../bank/page/screenshot.ts';

export interface ModelQuestion<T> {
  /** The part of FinPilot that asks, for the logs: "planner", "finder". */
  agent: string;
  mode: Mode;
  taskId?: string;
  /** FinPilot's own words. Nothing of the user's or of a page's belongs here. */
  instructions: string;
  /** Private numbers and addresses in it are swapped for placeholders, and swapped back in the answer's strings. */
  input: string;
  /** Left out for a model that cannot see. */
  picture?: Screenshot;
  /** Closed objects, with nullable and not optional fields, are what every service can enforce. */
  schema: z.ZodType<T>;
  /** What is wrong with an answer that fits the schema, in words for the model. It gets the one repair attempt too. */
  objection?: (answer: T) => string | undefined;
}

export interface Findings {
  text: string;
  sources: WebSource[];
  /** What was searched for. */
  queries: string[];
  searchSuggestions?: SearchSuggestions | undefined;
}

/** A language model, with its backup. Its answers are data: they have the right shape, and may still be wrong or hostile. */
export interface Model {
  /** Whether one has been chosen. */
  readonly available: boolean;
  readonly sees: boolean;
  /** Rejects with a `ModelError`, or with the signal's reason. */
  ask<T>(question: ModelQuestion<T>, signal: AbortSignal): Promise<T>;
  /** Whether the choice or the backup can search the web. */
  readonly searches: boolean;
  /** Sends the question, redacted, and nothing else. Rejects as `ask` does. */
  search(question: string, mode: Mode, signal: AbortSignal): Promise<Findings>;
}
