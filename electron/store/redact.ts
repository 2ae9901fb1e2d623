import { codes, passwords, pins, pinsAndPostalCodes } from '../../shared/privacy/stated-secrets.ts';
import { fold, replaceSpans, type Span } from '../../shared/text/spans.ts';

const HIDDEN = '••••';

// Every repetition below is bounded or anchored, because this runs on text of any length from pages and users.
const CARD = /(?<![\w+])(?:\d{4}([ -])\d{4}\1\d{4}\1\d{4}|\d{4}([ -])\d{6}\2\d{4,5}|\d{13,19})(?!\w)/g;
/** The prefixes and lengths that card networks issue. One account number in ten passes Luhn's check by chance. */
const ISSUED = /^(?:[2-68]\d{15}|3[47]\d{13}|3[068]\d{12}|[46]\d{18}|4\d{12})$/;
const ACCOUNT_LEAD =
  /\b(?:account|acct|acc|a\/?c|consumer|customer|connection|ca|loan|policy|ref(?:erence)?|utr)\b(?:\W{0,3}(?:number|num|no|id|is))*\W{0,4}$/i;
const CARD_LEAD = /\bcard\b(?:\W{0,3}(?:number|num|no|is))*\W{0,4}$/i;
const IFSC = /\b[a-z]{4}0[a-z\d]{6}\b/i;

/** Looks in the folded text, so that any script's digits count, and leaves the rest as it was written. */
function hiding(find: (plain: string) => Span[]): (text: string) => string {
  return (text) => {
    const { plain, original } = fold(text);
    return replaceSpans(text, find(plain).map(original), () => HIDDEN);
  };
}

/** All but the last four digits of each. */
function cardNumbers(text: string): Span[] {
  const hasIfsc = IFSC.test(text);
  return Array.from(text.matchAll(CARD)).flatMap(({ 0: whole, index }) => {
    const digits = whole.replace(/\D/g, '');
    const before = text.slice(Math.max(0, index - 40), index);
    const account = ACCOUNT_LEAD.test(before) || (hasIfsc && !CARD_LEAD.test(before));
    const isCard = !account && ISSUED.test(digits) && passesLuhn(digits);
    return isCard ? { start: index, end: index + whole.length - 4 } : [];
  });
}

function passesLuhn(digits: string): boolean {
  const weighted = Array.from(digits, (digit, index) => Number(digit) * ((digits.length - index) % 2 === 0 ? 2 : 1));
  return weighted.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}

/** For chat messages before they are stored: hides what must never be kept, and leaves what a request needs. */
export function maskSecrets(text: string): string {
  return [cardNumbers, codes, pins, passwords].reduce((masked, find) => hiding(find)(masked), text);
}

function replacing(pattern: RegExp, replacement: string): (text: string) => string {
  return (text) => text.replace(pattern, replacement);
}

const FIGURE = String.raw`\d(?:[\d,]{0,20}\d)?(?:\.\d{1,4})?`;
const SCALE = String.raw`(?:k|lakhs?|lacs?|crores?|cr)\b`;

/** In order: each may rely on those before it having taken their share. */
const REDACTORS = [
  replacing(/(\bhttps?:\/\/[^\s?#]{1,500})[?#][^\s"')]+/gi, '$1?[query]'),
  hiding(codes),
  hiding(pinsAndPostalCodes),
  hiding(passwords),
  // UPI ids too, which have no dot after the @.
  replacing(/[\w.+-]{1,64}@[a-z\d][a-z\d-]{0,62}(?:\.[a-z\d-]{1,63}){0,8}/gi, '[email]'),
  replacing(/\b[a-z]{5}\d{4}[a-z]\b/gi, '[pan]'),
  replacing(
    new RegExp(String.raw`(?:[₹$€£]|\b(?:rs\.?|inr|usd|eur|gbp))\s?${FIGURE}(?:\s?${SCALE})?`, 'gi'),
    '[amount]',
  ),
  replacing(new RegExp(String.raw`\b${FIGURE}\s?(?:${SCALE}|(?:rupees?|rs|inr|grams?|g)\b|/-)`, 'gi'), '[amount]'),
  replacing(/\b\d{1,3}(?:,\d{2,3}){0,5},\d{3}(?:\.\d{1,2})?\b|(?<![\w.:])\d{1,12}\.\d\d(?![\w]|\.\d)/g, '[amount]'),
  replacing(
    /(\b(?:pay|paid|send|sent|transfer|buy|sell|amount|balance|make it)[\s:="]{1,3})\d{1,12}\b/gi,
    '$1[amount]',
  ),
  replacing(/\+\d(?:[ -]?\d){7,14}|(?<!\d)0?[6-9]\d{4}[ -]?\d{5}(?!\d)|\b\d{3}[ -]\d{3}[ -]\d{4}\b/g, '[phone]'),
  // Account, card, consumer and Aadhaar numbers, whole or in groups.
  replacing(/(?<!\d)\d{4}(?:[ -]\d{3,6}){2,4}(?!\d)|\d{8,}/g, '[number]'),
];

const UUID = /(\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b)/;

/** For text that leaves the encrypted store. It errs towards hiding, but keeps ids, so that a task can be followed. */
export function redact(text: string): string {
  return fold(text)
    .plain.split(UUID)
    .map((part, index) => (index % 2 === 1 ? part : REDACTORS.reduce((rest, redactor) => redactor(rest), part)))
    .join('');
}
