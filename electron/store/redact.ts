const HIDDEN = '••••';

// Every repetition below is bounded or anchored, because this runs on text of any length from pages and users.
const IS = String.raw`(?:\s{1,3}(?:is|was)\b)?[\s:="'#-]{0,6}`;
/** "OTP for the ₹500 payment is …" */
const FOR_WHAT = String.raw`(?:\s(?:for|of|from|on|to|i)\s[^\n]{1,60}?(?=\s(?:is|was)\b|:))?`;
const CODE = String.raw`(?:\d{3}[ -]\d{3}|\d(?: \d){2,7}|\d{3,8})(?![\d\w]|[.,/-]\d|\s?(?:(?:rs|rupees?|inr)\b|/-))`;
const CODE_WORD = String.raw`otp|cv[vc]2?|one[ -]time (?:password|passcode|code|pin)|(?:verification|security|sms) code`;
const PIN_KIND = String.raw`upi|atm|card|debit|credit|bank(?:ing)?|login|transaction|secret`;

const CODE_AFTER_WORD = new RegExp(
  String.raw`(\b(?:${CODE_WORD})(?: code| number| no\.?)?${FOR_WHAT}${IS})${CODE}`,
  'gi',
);
const CODE_BEFORE_WORD = new RegExp(
  String.raw`(?<![\w₹,.]|(?:₹|\brs\.?|\binr) )\d{3,8}(?= is (?:my|your|the) (?:\w{1,20} ){0,2}(?:${CODE_WORD}|(?:${PIN_KIND}) pin|[mti]pin)\b)|(?<![\w₹,.])\d{4}(?= is (?:my|your|the) pin\b)`,
  'gi',
);
const PIN = new RegExp(
  String.raw`(\b((?:${PIN_KIND}) ?|[mti]-?)?pin( ?code)?(?: number| no\.?)?${FOR_WHAT}(?: to)?${IS})(${CODE})`,
  'gi',
);
const PASSWORD = new RegExp(
  String.raw`(\b(?:pass(?:word|wd|code|phrase)|pwd)\b["']?${FOR_WHAT}((?:\s{1,3}(?:is|was)\b)?\s{0,3}[:=]\s{0,3}|\s{1,3}(?:(?:is|was|to|-)\s{1,3})?))("[^"\n]{1,200}"|'[^'\n]{1,200}'|“[^”\n]{1,200}”|\S+)`,
  'gi',
);
/** What people say about a password, as opposed to the password. */
const ABOUT_A_PASSWORD =
  /^(?:not|no|now|a|an|the|my|in|on|too|very|still|being|wrong|right|(?:in)?correct|(?:in)?valid|expired|locked|blocked|saved|changed|reset|required|needed|missing|forgotten|entered|typed|done|rejected|refused|safe|asked)\W{0,3}$/i;
const ADDRESS =
  /\b(?:address|postal|road|rd|street|lane|marg|nagar|colony|sector|flat|floor|apartments?|layout|district|village)\b/i;

const CARD = /(?<![\w+])(?:\d{4}([ -])\d{4}\1\d{4}\1\d{4}|\d{4}([ -])\d{6}\2\d{4,5}|\d{13,19})(?!\w)/g;
/** The prefixes and lengths that card networks issue. One account number in ten passes Luhn's check by chance. */
const ISSUED = /^(?:[2-68]\d{15}|3[47]\d{13}|3[068]\d{12}|[46]\d{18}|4\d{12})$/;
const ACCOUNT_LEAD =
  /\b(?:account|acct|acc|a\/?c|consumer|customer|connection|ca|loan|policy|ref(?:erence)?|utr)\b(?:\W{0,3}(?:number|num|no|id|is))*\W{0,4}$/i;
const CARD_LEAD = /\bcard\b(?:\W{0,3}(?:number|num|no|is))*\W{0,4}$/i;
const IFSC = /\b[a-z]{4}0[a-z\d]{6}\b/i;

function maskCodes(text: string): string {
  return text.replace(CODE_AFTER_WORD, `$1${HIDDEN}`).replace(CODE_BEFORE_WORD, HIDDEN);
}

/** In India a PIN is also the six digits that end an address. */
function maskPins(text: string): string {
  const hasAddress = ADDRESS.test(text);
  return text.replace(
    PIN,
    (whole, lead: string, kind: string | undefined, code: string | undefined, digits: string, at: number) => {
      const before = text.slice(Math.max(0, at - 40), at);
      const afterPlace = before.includes(',') && !/\bmy $/i.test(before);
      const postal = !kind && /^[1-9]\d\d[ -]?\d{3}$/.test(digits) && (code !== undefined || hasAddress || afterPlace);
      return postal ? whole : lead + HIDDEN;
    },
  );
}

function maskPasswords(text: string): string {
  return text.replace(PASSWORD, (whole, lead: string, link: string, word: string, at: number) => {
    const changing = /\b(?:change|set|reset|update)\b/i.test(text.slice(Math.max(0, at - 30), at));
    const stated =
      /[:=]/.test(link) || ((changing ? /is|was|to/i : /is|was/i).test(link) && !ABOUT_A_PASSWORD.test(word));
    const unlikeAWord = /[\d@#$%^&*_+]|[a-z][A-Z]|^["'“]/.test(word) && !word.startsWith('₹');
    return stated || unlikeAWord ? lead + HIDDEN : whole;
  });
}

function maskCards(text: string): string {
  const hasIfsc = IFSC.test(text);
  return text.replace(CARD, (whole, _gap, _otherGap, at: number) => {
    const digits = whole.replace(/\D/g, '');
    const before = text.slice(Math.max(0, at - 40), at);
    const account = ACCOUNT_LEAD.test(before) || (hasIfsc && !CARD_LEAD.test(before));
    return !account && ISSUED.test(digits) && passesLuhn(digits) ? HIDDEN + digits.slice(-4) : whole;
  });
}

function passesLuhn(digits: string): boolean {
  const weighted = Array.from(digits, (digit, index) => Number(digit) * ((digits.length - index) % 2 === 0 ? 2 : 1));
  return weighted.reduce((sum, value) => sum + (value > 9 ? value - 9 : value), 0) % 10 === 0;
}

/** For chat messages before they are stored: hides what must never be kept, and leaves what a request needs. */
export function maskSecrets(text: string): string {
  return [maskCards, maskCodes, maskPins, maskPasswords].reduce((masked, mask) => mask(masked), text);
}

function replacing(pattern: RegExp, replacement: string): (text: string) => string {
  return (text) => text.replace(pattern, replacement);
}

const FIGURE = String.raw`\d(?:[\d,]{0,20}\d)?(?:\.\d{1,4})?`;
const SCALE = String.raw`(?:k|lakhs?|lacs?|crores?|cr)\b`;

/** In order: each may rely on those before it having taken their share. */
const REDACTORS = [
  replacing(/(\bhttps?:\/\/[^\s?#]{1,500})[?#][^\s"')]+/gi, '$1?[query]'),
  maskCodes,
  replacing(PIN, `$1${HIDDEN}`),
  maskPasswords,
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
  return text
    .split(UUID)
    .map((part, index) => (index % 2 === 1 ? part : REDACTORS.reduce((rest, redactor) => redactor(rest), part)))
    .join('');
}
