// One verb with several payees: "pay Adani 500 and Airtel 300".
import type { Amount, Request } from '../../../../shared/tasks/requests.ts';
import type { Meaning } from '../meanings.ts';
import { findAll, has, phrases, skip, startsAt, without, type Tokens } from '../phrases.ts';
import { readAmount } from './amounts.ts';
import { readBill } from './bills.ts';
import { readPayment } from './payments.ts';
import { takeLabelledNote, takePurpose, takeSource } from './qualifiers.ts';
import * as banking from '../vocabulary/banking.ts';
import * as grammar from '../vocabulary/grammar.ts';

const EACH = phrases('each');

export function splitItems(tokens: Tokens): Tokens[] {
  const { figures } = readAmount(tokens, true);
  const isInFigure = (at: number): boolean => figures.some(({ from, to }) => at >= from && at < to);
  const noteFrom = takeLabelledNote(tokens).rest.length;
  const items: Tokens[] = [];
  let from = 0;
  for (let at = from; at < noteFrom; at++) {
    const separates = /^[,;]$/.test(tokens[at]?.text ?? '') || startsAt(tokens, at, grammar.SEQUENCE);
    if (!separates || isInFigure(at) || startsAt(tokens, at + 1, banking.COMPANY)) continue;
    items.push(tokens.slice(from, at));
    from = at + 1;
  }
  return [...items, tokens.slice(from)].filter((item) => skip(item, 0, grammar.FILLER, grammar.LEAD_IN) < item.length);
}

/** An item stands alone when it is a recognised bill, or a name with an amount, or a name in a plain list of names. */
function standsAlone(tokens: Tokens, request: Request, inListOfNames: boolean): boolean {
  if (has(tokens, grammar.CORRECTION) || has(tokens, grammar.EXCLUSION) || has(tokens, grammar.PAST_VERB)) return false;
  if (request.type === 'CARD_PAY') return has(tokens, banking.CARD);
  if (request.type === 'BILL_PAY') {
    const { match = 'unknown' } = readBill(tokens);
    return request.payee !== undefined && (match !== 'unknown' || has(tokens, banking.BILL));
  }
  return request.payee !== undefined && (request.amount !== undefined || inListOfNames);
}

/** "1000 each to Priya and Rahul". */
function amountForEach(tokens: Tokens): Amount | undefined {
  const [each, another] = findAll(tokens, EACH);
  if (!each || another) return undefined;
  const { amount, figures } = readAmount(without(tokens, [each]), false);
  return figures[0]?.to === each.from ? amount : undefined;
}

/** Anything that is not plainly a list is read as one request. */
export function readPayments(tokens: Tokens, meaning: Meaning): Request[] {
  const whole = readPayment(tokens, meaning);
  // "For the festival, send…" opens with what every item is for.
  const items = splitItems(tokens)
    .filter((item) => !startsAt(item, 0, banking.FOR) || takePurpose(item).rest.some(({ kind }) => kind !== 'gap'))
    .map((item) => ({ item, request: readPayment(item, meaning) }));
  const inListOfNames =
    whole.type === 'TRANSFER' &&
    has(tokens, grammar.SEQUENCE) &&
    !has(tokens, banking.BETWEEN) &&
    !has(tokens.slice(1), banking.FOR);
  if (items.length < 2 || !items.every(({ item, request }) => standsAlone(item, request, inListOfNames)))
    return [whole];

  const each = amountForEach(tokens);
  const everyHasAmount = items.every(({ request }) => request.amount);
  const sharedSource = takeSource(tokens).value;
  return items.map(({ item, request }, index) => {
    // In "500 to Priya and Rahul" and "Adani and Airtel 500" the amount may be each one's, or their sum.
    const opens =
      readAmount(item, false).figures[0]?.from === skip(item, 0, grammar.FILLER, grammar.LEAD_IN, banking.MONEY_VERB);
    const isShared =
      (index === items.length - 1 || (index === 0 && opens)) && !everyHasAmount && request.amount?.kind === 'exact';
    return {
      ...request,
      amount: each ?? (isShared ? undefined : request.amount),
      source: request.source ?? sharedSource,
    };
  });
}
