import { CAUTIOUS_PRICE, type Price } from '../../shared/models/models.ts';
import { MAX_OUTPUT_TOKENS, type Prompt, type ModelReply } from './client.ts';
import type { Cost, TokenCounts } from './ledger.ts';

/** A cautious price for one query of a web search, which is billed on top of tokens. */
const QUERY_USD_MICROS = 35_000;
/** How many queries a search counts as until it says how many it made. */
const CAUTIOUS_QUERIES = 5;
const CAUTIOUS_PICTURE_TOKENS = 4000;

export const NO_COST: Cost = { costUsdMicros: 0, cautious: false };

export function isFree(price: Price | undefined): boolean {
  return price?.inputUsd === 0 && price.outputUsd === 0;
}

/** What a call counts for towards the cap. Whatever is not known, such as all of it before the reply, is put high. */
export function costOf(price: Price | undefined, prompt: Prompt, reply?: ModelReply): Cost {
  // No prompt is empty, so a count of zero is a missing count.
  const counted = reply?.tokens?.input ? reply.tokens : undefined;
  const queries = queriesOf(prompt, reply);
  return {
    costUsdMicros: costOfTokens(price ?? CAUTIOUS_PRICE, counted ?? mostTokens(prompt)) + queries * QUERY_USD_MICROS,
    cautious: !price || queries > 0 || (!counted && !isFree(price)),
  };
}

function queriesOf({ schema }: Prompt, reply: ModelReply | undefined): number {
  if (schema !== null) return 0;
  return reply ? Math.max(1, reply.queries?.length ?? 0) : CAUTIOUS_QUERIES;
}

/** A token for every byte that is sent, and the longest answer that is allowed. */
function mostTokens({ instructions, input, picture, schema }: Prompt): TokenCounts {
  const bytes = Buffer.byteLength(instructions + input + (schema ? JSON.stringify(schema) : ''));
  return { input: bytes + (picture ? CAUTIOUS_PICTURE_TOKENS : 0), output: MAX_OUTPUT_TOKENS, thinking: 0, cached: 0 };
}

/** In millionths of a US dollar, rounded up. Cached tokens count at the full price. */
function costOfTokens({ inputUsd, outputUsd }: typeof CAUTIOUS_PRICE, tokens: TokenCounts): number {
  // In whole numbers first: 100 × 0.07 is a little over 7, and would round up to 8.
  const [input, output] = [Math.round(inputUsd * 1e6), Math.round(outputUsd * 1e6)];
  return Math.ceil((tokens.input * input + (tokens.output + tokens.thinking) * output) / 1e6);
}
