// One payment in two parts: "half now and the rest on the 10th".
import type { Amount, Request } from '../../../../shared/tasks/requests.ts';
import type { Terms } from '../../../../shared/tasks/schedules.ts';
import { tokenize } from '../tokens.ts';
import { readAmount } from '../values/amounts.ts';
import { hasAmountDue } from '../values/requests.ts';
import { withTimesInEnglish } from './hindi-times.ts';
import { saysWhen, takeTimeWords } from './time-words.ts';
import { onlyTimeWords, timingFrom } from './timing.ts';

/** The request beside it has the whole sum, or none where that is the bill's. */
export interface SplitPayment {
  now: Amount | { kind: 'half' };
  /** Absent for whatever is left. */
  later?: Amount;
}

interface Taken extends Partial<SplitPayment> {
  /** They ask for one payment, at the later time. */
  words: string;
}

const HALF = '(?:(?:the |one )?(?:first )?half|50 ?(?:%|per ?cent)|aa?dh[ae]|आध[ाे])';
const FIGURE = String.raw`(?:₹|rs\.? ?|\$)?\d(?:[\d,.]*\d)?(?:k| lakhs?| thousand)?(?: rupees| rs)?`;
const NOW = '(?:(?:right )?now|today|abhi|aaj|अभी|आज)';
const REST = `(?:the )?(?:(?:other|second|remaining) half|rest|remainder|balance|remaining|${HALF}|baa?ki|बाकी)(?: amount| of it| aa?dha| आधा)?`;
const JOINT = '[,;.]? (?:(?:and|then|aur|और) )*(?:(?:pay|send|transfer) )?';
const TWO_PARTS = new RegExp(
  `^(?<head>.*?)(?<=^| )${NOW}(?<more>(?: [^,;]*?)??)${JOINT}(?:${REST}(?: (?<named>${FIGURE}))?|(?<later>${FIGURE})) (?<tail>.+)$`,
  'iu',
);
const HALF_OF = new RegExp(`(?<=^| )${HALF}(?: of(?: it)?)?(?= |$)`, 'iu');
const LAST_FIGURE = new RegExp(`(?<=^|, |(?:and|pay|send) )(${FIGURE}) $`, 'iu');
const ONLY_A_VERB = /^(?:(?:bhej|bhar|भेज|भर)\S*(?: \S+)?)?$/iu;
const NAMES_A_PART = new RegExp(
  `(?<=^| )${NOW}(?:[ ,].*)? (?:rest|remain\\w+|baa?ki|बाकी)(?= |$)|(?<=^| )${HALF} ${NOW}`,
  'iu',
);
/** Longer than anyone types one payment. */
const MAX_LENGTH = 300;

function amountOf(figure: string | undefined): Amount | undefined {
  return figure === undefined ? undefined : readAmount(tokenize(figure), false).amount;
}

/** Such words must never be left to schedule the whole sum. */
export function namesAPart(words: string): boolean {
  return NAMES_A_PART.test(words);
}

export function takeSplit(message: string): Taken | undefined {
  if (message.length > MAX_LENGTH || !new RegExp(NOW, 'iu').test(message)) return undefined;
  const {
    head = '',
    more = '',
    named,
    later: figure,
    tail = '',
  } = TWO_PARTS.exec(withTimesInEnglish(message.replace(/\s+/g, ' ').trim()))?.groups ?? {};
  const when = takeTimeWords(tail);
  if (!when || !saysWhen(when.words)) return undefined;
  // After a bare figure, anything but a time makes it a payment of its own: "and 500 to Rahul on Monday".
  if (figure !== undefined && !ONLY_A_VERB.test(when.rest)) return undefined;
  const later = amountOf(named ?? figure);
  if ((named ?? figure) !== undefined && !later) return undefined;
  const isHalf = HALF_OF.test(head + more);
  const now = isHalf ? { kind: 'half' as const } : amountOf(LAST_FIGURE.exec(head)?.[1]);
  const payment = isHalf ? (head + more).replace(HALF_OF, '') : (now ? head.replace(LAST_FIGURE, '') : head) + more;
  const words = `${payment.replace(/(?:[ ,:;.-]|\b(?:and|pay|send)\b(?<=[,:;.].*))+$/i, '')} ${tail}`;
  return { words: words.replace(/ +/g, ' ').trim(), now, later };
}

/** For words that name no payment, and so are about the one in hand. */
export function splitOf(
  request: Request,
  message: string,
  today: string,
): (Terms & { split: SplitPayment }) | undefined {
  const taken = takeSplit(message);
  const words =
    taken?.now && onlyTimeWords(taken.words.replace(/^(?:(?:no|ok|actually|make it|pay|send|it)\b[ ,]*)+/i, ''));
  const timing = words && timingFrom(words, today);
  return taken && timing && withSplit({ request, timing, remindOnly: false }, taken);
}

/** Undefined where the terms cannot be in two parts. With no first part named, the request's amount is that part. */
export function withSplit<Whole extends Terms>(
  whole: Whole,
  taken: Taken,
): (Whole & { split: SplitPayment }) | undefined {
  const { request, timing } = whole;
  const { now = request.amount, later } = taken;
  const isOnce = timing.kind === 'once' || (timing.kind === 'before-due' && timing.count === undefined);
  const isOne = request.type === 'TRANSFER' || request.type === 'GOLD_BUY' || (hasAmountDue(request) && !request.dueBy);
  if (!isOnce || !isOne || !now || !['half', 'exact', 'minimum'].includes(now.kind)) return undefined;
  const split = { now, ...(later && { later }) };
  return { ...whole, request: taken.now ? request : { ...request, amount: undefined }, split };
}
