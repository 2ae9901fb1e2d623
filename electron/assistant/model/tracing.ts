import { isDeepStrictEqual } from 'node:util';
import type { Amount, RequestType } from '../../../shared/tasks/requests.ts';
import { readAnswer } from '../reading/answer.ts';
import { tokenize } from '../reading/tokens.ts';
import { readAmount } from '../reading/values/amounts.ts';

const MAX_QUOTE_LENGTH = 100;
const WORD = /[\p{L}\p{M}]+|\p{Nd}+(?:[.,]\p{Nd}+)*/gu;

/** The user's own spelling of the quote, if it is a run of whole words in one of their messages. */
export function wordsTracedTo(quote: string | null, said: string[]): string | undefined {
  const wanted = (quote?.length ?? 0) > MAX_QUOTE_LENGTH ? null : quote?.normalize('NFKC').toLowerCase().match(WORD);
  if (!wanted) return undefined;
  for (const text of said.map((message) => message.normalize('NFKC'))) {
    const words = [...text.matchAll(WORD)];
    const at = words.findIndex((_, from) => wanted.every((word, n) => words[from + n]?.[0].toLowerCase() === word));
    const [first, last] = [words[at], words[at + wanted.length - 1]];
    if (first && last) return text.slice(first.index, last.index + last[0].length);
  }
  return undefined;
}

/** Every sum and weight that a message clearly states. A vague amount, an identifier and a date are not among them. */
export function amountsStated(message: string): Amount[] {
  return readAmount(tokenize(message), true).figures.flatMap(({ amount }) => amount ?? []);
}

/**
 * The model only points at the words. FinPilot reads the figure from them, and takes it only if the whole message states
 * it too: so "5" cannot be had from "5 lakh", nor an amount from a phone number or a date.
 */
export function amountTracedTo(quote: string | null, text: string, type: RequestType): Amount | undefined {
  if (quote === null || wordsTracedTo(quote, [text]) === undefined) return undefined;
  const answer = readAnswer('amount', quote, { type });
  const amount = 'value' in answer ? answer.value.amount : undefined;
  if (amount?.kind !== 'exact' && amount?.kind !== 'grams') return amount;
  return amountsStated(text).find((other) =>
    amount.kind === 'exact' ? other.kind === 'exact' && other.minor === amount.minor : isDeepStrictEqual(other, amount),
  );
}
