import { MAX_MESSAGE_LENGTH } from '../../shared/conversation.ts';
import { type Currency, formatGrams, formatMoney, money } from '../../shared/money.ts';
import type { Amount, Request, RequestType, Slot } from '../../shared/requests.ts';
import { type Understanding, understand } from '../assistant/language/understand.ts';

export const TOO_LONG = `The text is longer than ${MAX_MESSAGE_LENGTH.toLocaleString('en-IN')} characters.`;

const REQUIRED: Record<RequestType, Slot[]> = {
  BILL_PAY: ['payee', 'amount'],
  CARD_PAY: ['amount'],
  GOLD_BUY: ['amount'],
  GOLD_SELL: ['amount'],
  TRANSFER: ['payee', 'amount'],
  PAYEE_ADD: ['payee', 'accountNumber', 'ifsc'],
  PROFILE_UPDATE: ['field', 'value'],
  ROLLOVER: [],
  BALANCE: [],
  TRANSACTIONS: [],
  BILLS_DUE: [],
  SPENDING: [],
  PLAN: [],
  ERRAND: [],
};

interface AmountFields {
  amountKind?: Amount['kind'];
  amountMinor?: number;
  currency?: Currency | undefined;
  gramsTenThousandths?: number;
}

function missingFrom(request: Request): Slot[] {
  return REQUIRED[request.type].filter((slot) => request[slot] === undefined);
}

function amountFields(amount: Amount | undefined): AmountFields {
  if (amount?.kind === 'exact') return { amountKind: 'exact', amountMinor: amount.minor, currency: amount.currency };
  if (amount?.kind === 'grams') return { amountKind: 'grams', gramsTenThousandths: amount.tenThousandths };
  return amount ? { amountKind: amount.kind } : {};
}

function amountText(amount: Amount): string {
  if (amount.kind === 'exact') return formatMoney(money(amount.minor, amount.currency));
  if (amount.kind === 'grams') return formatGrams(amount.tenThousandths);
  if (amount.kind === 'as-before') return `the same as ${amount.when.replace('-', ' ')}`;
  return amount.kind === 'due' ? 'the amount due' : 'the minimum due';
}

function topicOf(result: Exclude<Understanding, { kind: 'requests' }>): string {
  return result.kind === 'reply' ? result.topic : result.kind;
}

export function understandAsJson(text: string, result: Understanding = understand(text)): string {
  if (result.kind !== 'requests') return JSON.stringify({ requests: [], topic: topicOf(result) });
  const requests = result.requests.map((request) => {
    const { type, amount, ...values } = request;
    return { type, ...amountFields(amount), ...values, missing: missingFrom(request) };
  });
  return JSON.stringify({ requests });
}

export function understandAsText(text: string, result: Understanding = understand(text)): string {
  if (result.kind !== 'requests') return `No request (${topicOf(result)}).`;
  const lines = result.requests.flatMap((request) => {
    const { type, amount, ...values } = request;
    const fields = { ...values, amount: amount && amountText(amount), missing: missingFrom(request).join(', ') };
    return [
      type,
      ...Object.entries(fields).flatMap(([name, value]) =>
        value && typeof value === 'string' ? [`  ${name}: ${value}`] : [],
      ),
    ];
  });
  return lines.join('\n');
}

/** The lines of a stream of text. An over-long line comes out cut short, yet still too long, and is never held whole. */
export async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  const clean = (line: string): string => line.replace(/^\uFEFF/, '').replace(/\r$/, '');
  let pending = '';
  for await (const chunk of chunks) {
    const lines = (pending + chunk).split('\n');
    pending = (lines.pop() ?? '').slice(0, 2 * MAX_MESSAGE_LENGTH);
    yield* lines.map(clean);
  }
  if (clean(pending) !== '') yield clean(pending);
}
