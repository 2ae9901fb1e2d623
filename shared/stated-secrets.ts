/** A stretch of a text, from `start` up to but not including `end`. */
export interface Span {
  start: number;
  end: number;
}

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

/** Each pattern above that has a lead matches the lead and then the secret. */
function afterLead({ 0: whole, 1: lead = '', index }: RegExpExecArray): Span {
  return { start: index + lead.length, end: index + whole.length };
}

/** "The OTP is 482913" */
export function codesAfterTheirName(text: string): Span[] {
  return Array.from(text.matchAll(CODE_AFTER_WORD), afterLead);
}

/** "482913 is your OTP" */
export function codesBeforeTheirName(text: string): Span[] {
  return Array.from(text.matchAll(CODE_BEFORE_WORD), afterLead);
}

export function pinsAndPostalCodes(text: string): Span[] {
  return Array.from(text.matchAll(PIN), afterLead);
}

/** In India a PIN is also the six digits that end an address. */
export function pins(text: string): Span[] {
  const hasAddress = ADDRESS.test(text);
  const isPostal = ({ 2: kind, 3: code, 4: digits = '', index }: RegExpExecArray): boolean => {
    const before = text.slice(Math.max(0, index - 40), index);
    const afterPlace = before.includes(',') && !/\bmy $/i.test(before);
    return !kind && /^[1-9]\d\d[ -]?\d{3}$/.test(digits) && (code !== undefined || hasAddress || afterPlace);
  };
  return Array.from(text.matchAll(PIN))
    .filter((match) => !isPostal(match))
    .map(afterLead);
}

export function passwords(text: string): Span[] {
  const isSecret = ({ 2: link = '', 3: word = '', index }: RegExpExecArray): boolean => {
    const changing = /\b(?:change|set|reset|update)\b/i.test(text.slice(Math.max(0, index - 30), index));
    const stated =
      /[:=]/.test(link) || ((changing ? /is|was|to/i : /is|was/i).test(link) && !ABOUT_A_PASSWORD.test(word));
    const unlikeAWord = /[\d@#$%^&*_+]|[a-z][A-Z]|^["'“]/.test(word) && !word.startsWith('₹');
    return stated || unlikeAWord;
  };
  return Array.from(text.matchAll(PASSWORD)).filter(isSecret).map(afterLead);
}

/** `spans` are in order and do not overlap. */
export function replaceSpans<S extends Span>(text: string, spans: S[], replacement: (span: S) => string): string {
  const pieces = spans.map((span, index) => text.slice(spans[index - 1]?.end ?? 0, span.start) + replacement(span));
  return pieces.join('') + text.slice(spans.at(-1)?.end ?? 0);
}
