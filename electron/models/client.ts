import type { WebSource } from '../../shared/app/conversation.ts';
import type { SearchSuggestions } from '../../shared/models/search-suggestions.ts';
import type { Screenshot } from '../bank/page/screenshot.ts';
import type { Fault } from './faults.ts';
import type { TokenCounts } from './ledger.ts';
import type { PortableSchema } from './portable-schema.ts';

/** Far above any answer that FinPilot asks for, since thinking counts against it too. */
export const MAX_OUTPUT_TOKENS = 8192;

export interface Prompt {
  instructions: string;
  input: string;
  picture: Screenshot | null;
  /** Null asks for prose that is grounded in a web search, which only Gemini offers. */
  schema: (PortableSchema & { title: string }) | null;
}

/** The service took the request, and may bill for it. */
export interface ModelReply {
  text: string;
  tokens: TokenCounts | null;
  sources?: WebSource[];
  queries?: string[];
  searchSuggestions?: SearchSuggestions | undefined;
  /** Why the text is not a whole answer. */
  fault?: Fault | undefined;
}

/** One model at one service. It makes one request a call: waiting, retrying and recording are the gateway's. */
export interface Client {
  readonly sees: boolean;
  /** Rejects with a `Fault`; with anything at all once the signal has aborted. */
  send(prompt: Prompt, signal: AbortSignal): Promise<ModelReply>;
}
