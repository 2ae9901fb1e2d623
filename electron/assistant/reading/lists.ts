import type { Amount, Request } from '../../../shared/requests.ts';
import { readAmount } from './amounts.ts';
import { readBill } from './bills.ts';
import { readPayment } from './payments.ts';
import { findAll, has, phrases, skip, type Span, startsAt, type Tokens, without } from './phrases.ts';
import { takeLabelledNote, takeSource } from './qualifiers.ts';
import * as banking from './vocabulary/banking.ts';
import * as grammar from './vocabulary/grammar.ts';

const EACH = phrases('each');

interface Item {
  tokens: Tokens;
  request: Request | undefined;
}

function splitItems(tokens: Tokens, verb: Span): Tokens[] {
  const { figures } = readAmount(tokens, true);
  const inFigure = new Set(figures.flatMap(({ from, to }) => Array.from({ length: to - from }, (_, at) => from + at)));
  const noteFrom = takeLabelledNote(tokens).rest.length;
  const items: Tokens[] = [];
  let from = verb.to;
  for (let at = from; at < noteFrom; at++) {
    const separates = /^[,;]$/.test(tokens[at]?.text ?? '') || startsAt(tokens, at, grammar.SEQUENCE);
    if (!separates || inFigure.has(at) || startsAt(tokens, at + 1, banking.COMPANY)) continue;
    if (at > from) items.push(tokens.slice(from, at));
    from = at + 1;
  }
  return [...items, tokens.slice(from)];
}

/** An item stands alone when it is a recognised bill, or a name with an amount, or a name in a plain list of names. */
function standsAlone({ tokens, request }: Item, inListOfNames: boolean): boolean {
  if (!request || has(tokens, grammar.CORRECTION) || has(tokens, grammar.EXCLUSION)) return false;
  if (request.type === 'CARD_PAY') return true;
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

/** "Pay Adani 500 and Airtel 300": one verb with several payees. Anything less clear is read as one request. */
export function readPayments(tokens: Tokens, verb: Span): Request[] {
  const whole = readPayment(tokens, verb);
  if (!whole) return [];
  const lead = tokens.slice(verb.from, verb.to);
  const ownVerb = { from: 0, to: lead.length };
  const items = splitItems(tokens, verb)
    .filter((item) => skip(item, 0, grammar.FILLER) < item.length)
    .map((item) => ({ tokens: item, request: readPayment([...lead, ...item], ownVerb) }));
  const inListOfNames =
    whole.type === 'TRANSFER' &&
    has(tokens, grammar.SEQUENCE) &&
    !has(tokens, banking.BETWEEN) &&
    !has(tokens, banking.FOR);
  const named = items.map((item) => (inListOfNames ? asName(item, lead) : item));
  if (named.length < 2 || !named.every((item) => standsAlone(item, inListOfNames))) return [whole];

  const each = amountForEach(tokens);
  const everyHasAmount = named.every(({ request }) => request?.amount);
  const sharedSource = takeSource(tokens).value;
  return named.flatMap(({ tokens: item, request }, index) => {
    if (!request) return [];
    // In "500 to Priya and Rahul" and "Adani and Airtel 500" the amount may be each one's, or their sum.
    const isOuter = index === named.length - 1 || (index === 0 && readAmount(item, false).figures[0]?.from === 0);
    const isShared = isOuter && !everyHasAmount && request.amount?.kind === 'exact';
    return [
      { ...request, amount: each ?? (isShared ? undefined : request.amount), source: request.source ?? sharedSource },
    ];
  });
}

/** A bare name makes no request after "send", but is a recipient when the whole list is known to be about money. */
function asName(item: Item, lead: Tokens): Item {
  const [verb] = lead;
  if (item.request || !verb) return item;
  return { ...item, request: readPayment([{ ...verb, word: 'pay' }, ...item.tokens], { from: 0, to: 1 }) };
}
