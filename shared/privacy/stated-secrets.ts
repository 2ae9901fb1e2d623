// Finds secrets that a text names: "the OTP is 482913", "Qwerty123 मेरा पासवर्ड है". The text must have been through `fold`.
// Every repetition below is bounded or anchored, because this runs on text of any length from pages and users.
import * as words from './secret-words.ts';
import { joinSpans, type Span } from '../text/spans.ts';

const { raw } = String;

/** `\b` knows only English letters. */
const START = raw`(?<![\p{L}\p{M}])`;
const END = raw`(?![\p{L}\p{M}])`;

/** "… for the ₹500 payment", before "is". */
const FOR_WHAT = raw`(?:\s(?:for|of|from|on|to|i)\s[^\n]{1,60}?(?=\s(?:is|was)\b|:))?`;
const LINK = raw`(?:${words.LINK}|(?:\S{1,20} ){1,2}${words.OF})${END}`;
const CLAUSE_END = raw`(?= {0,2}(?:$|[\n।!,;]|\.(?!\S)|(?:and|aur|और)${END}))`;
/** What follows a name whose secret came first: "482913 OTP hai", but not "5000 OTP aane par bhejo". */
const CLOSING = raw`(?: (?:number|code|नंबर|कोड))?(?: (?:${words.IS}|${words.ENTER}|${words.ARRIVED})${END}(?! ?\?| (?:kya|क्या))|${CLAUSE_END})`;

const DIGITS = raw`\d{3}[ -]\d{3}|\d\d(?: \d\d){1,3}|\d(?:[ -]\d){2,7}|\d{3,8}`;
const SPOKEN = raw`${words.SPOKEN_DIGIT}(?:,? ${words.SPOKEN_DIGIT}){3,7}${END}`;
const CODE = raw`(?<secret>${DIGITS}|${SPOKEN})(?!\w|[.,/-]\d|\s?(?:${words.RUPEES}${END}|/-))`;
const CODE_GAP = raw`[\s,:="'#-]{0,6}`;
const NOT_AN_AMOUNT = raw`(?<![\w₹,.]|(?:₹|\brs\.?|\binr|रु\.?) ?)`;
const PIN = raw`(?<kind>${words.PIN_KIND} ?(?:${words.OF} )?|${words.PIN_LETTER}-?)?${words.PIN_NAME}(?<code> ?(?:code|कोड))?`;

const QUOTED = raw`"[^"\n]{1,200}"|'[^'\n]{1,200}'|“[^”\n]{1,200}”`;
/** Has a digit, a sign or a capital inside it. */
const UNLIKE_A_WORD = raw`(?!₹)(?=[^\s।]{0,100}?(?:[\d@#$%^&*_+]|(?-i:[a-z][A-Z])))[^\s।]{3,200}`;
const PLAINLY_A_PASSWORD = raw`(?<secret>${QUOTED}|${UNLIKE_A_WORD})(?![^\s।.,!?]| ${words.RUPEES}${END})`;
/** An ordinary word is a password only where the sentence says that it is. */
const ANY_WORD = raw`(?!(?:${words.ABOUT_A_PASSWORD}|${words.LINK}|${words.OF})[.,!?]{0,3}(?![^\s।]))(?<secret>[\p{L}\p{M}][^\s।,?]{2,99})`;
const PASSWORD = raw`${words.PASSWORD_NAME}${END}["']?`;
const PASSWORD_GAP = raw`(?:\s{0,3}[:=-]{1,2}\s{0,3}|\s{1,3})`;
const PASSWORD_LINKS = raw`(?:${PASSWORD_GAP}${LINK},?){0,6}?${PASSWORD_GAP}`;

function pattern(source: string): RegExp {
  return new RegExp(source, 'dgiu');
}

/** The ways to state a code of digits under this name. */
function codePatterns(name: string): RegExp[] {
  const codeFollows = raw`(?:${CODE_GAP}${words.LINK}${END}){0,3}${CODE_GAP}(?:\d{3}|•)`;
  return [
    // "The OTP for the ₹500 payment is 482913"
    raw`${START}${name}(?: code| number| no\.?)?${FOR_WHAT}(?: to)?(?:\s{1,3}(?:is|was)\b)?[\s:="'#-]{0,6}${CODE}`,
    // "ओटीपी आया है 482913"
    raw`${START}${name}${END}(?<links>(?:${CODE_GAP}${LINK}){0,6}?${CODE_GAP})${CODE}`,
    // "OTP 5000 ke liye 482913 hai", where the pattern above stops at the amount
    raw`${START}${name} (?:\S{1,20} ){1,3}${words.OF} ${CODE}`,
    // "482913 is your HDFC OTP"
    raw`(?=\d)${NOT_AN_AMOUNT}${CODE} [ia]s (?:my|your|the) (?:\w{1,20} ){0,2}${name}${END}`,
    // "482913 मेरा ओटीपी है"
    raw`${START}${NOT_AN_AMOUNT}${CODE}(?<!${START}${words.BEFORE_AN_AMOUNT} [\d ]{3,15})(?:,? ${LINK}){0,5}?(?: -)? ${name}${END}(?!${codeFollows})${CLOSING}`,
  ].map(pattern);
}

const CODES = codePatterns(words.CODE_NAME);
const PINS = codePatterns(PIN);
const PASSWORDS = [
  // "password: sunshine"
  raw`${START}${PASSWORD}${FOR_WHAT}(?:\s{1,3}(?:is|was|${words.IS})${END})?\s{0,3}[:=]\s{0,3}(?<secret>${QUOTED}|\S+)`,
  // "my password for HDFC is sunshine"
  raw`${START}${PASSWORD}${FOR_WHAT}\s{1,3}(?:is|was)\s{1,3}(?!${words.ABOUT_A_PASSWORD}[^\s\w]{0,3}(?!\S)|[:=])(?<secret>${QUOTED}|\S+)`,
  // "change my password to sunshine"
  raw`\b(?:change|set|reset|update)\b[^\n]{0,30}?${PASSWORD} to (?!${words.ABOUT_A_PASSWORD}[^\s\w]{0,3}(?!\S))(?<secret>${QUOTED}|\S+)`,
  // "मेरा पासवर्ड Qwerty123 है"
  raw`${START}${PASSWORD}${PASSWORD_LINKS}${PLAINLY_A_PASSWORD}`,
  // "पासवर्डQwerty123"
  raw`${START}${words.PASSWORD_NAME}(?<![a-z])(?=[a-z\d])${PLAINLY_A_PASSWORD}`,
  // "mera password sunshine hai"
  raw`${START}${PASSWORD}${PASSWORD_LINKS}${ANY_WORD} ${words.IS}${END}`,
  // "mera password hai sunshine"
  raw`${START}${PASSWORD}(?: ${LINK}){0,3} ${words.IS}${PASSWORD_GAP}${ANY_WORD}${CLAUSE_END}`,
  // "Qwerty123 is my HDFC password"
  raw`(?<!\S)${PLAINLY_A_PASSWORD} [ia]s (?:my|your|the) (?:\w{1,20} ){0,2}${PASSWORD}`,
  // "Qwerty123 मेरा पासवर्ड है"
  raw`(?<!\S)${PLAINLY_A_PASSWORD}(?:(?: ${LINK}){1,5}? ${PASSWORD}${CLOSING}| ${PASSWORD} ${words.IS}${END})`,
  // "sunshine is my password", "sunshine mera password hai"
  raw`(?<=^|[\n।,.] ?)${ANY_WORD}(?: (?:is|${words.IS}) ${words.MY} ${PASSWORD}${CLAUSE_END}| ${words.MY} ${PASSWORD} ${words.IS}${CLAUSE_END})`,
].map(pattern);

const whole = (source: string): RegExp => new RegExp(`${START}${source}${END}`, 'iu');
const NAMES_A_CODE = whole(words.CODE_NAME);
const NAMES_A_PIN = new RegExp(words.PIN_NAME, 'i');
const NAMES_A_PASSWORD = new RegExp(words.PASSWORD_NAME, 'iu');
const ADDRESS = whole(words.ADDRESS_WORD);
const CLAIMED = whole(`(?:${words.MY}|${words.IS}|is)`);
const NEW_CLAUSE = new RegExp(`,|${words.ARRIVED}`, 'iu');
const USED_AS_AMOUNT = new RegExp(`^ ${words.AFTER_AN_AMOUNT}${END}`, 'iu');
const NAMES_A_PAYMENT = new RegExp(raw`^ (?:\S{1,20} ){1,2}${words.OF} `, 'iu');

function secretOf({ indices }: RegExpExecArray): Span {
  const [start, end] = indices?.groups?.secret ?? [0, 0];
  return { start, end };
}

/** "OTP 5000 ke liye nahi aaya", "OTP aa gaya, 1240 bhejo", "5000 transfer ka OTP hai" */
function isAmount(match: RegExpExecArray): boolean {
  const { secret = '', links = '' } = match.groups ?? {};
  if (!/^\d+$/.test(secret)) return false;
  const { start, end } = secretOf(match);
  const after = match.input.slice(end, end + 60);
  const round = /^[1-9]\d{0,2}00+$/.test(secret);
  if (start === match.index && round && NAMES_A_PAYMENT.test(after)) return true;
  return (round || (secret.length < 6 && NEW_CLAUSE.test(links))) && USED_AS_AMOUNT.test(after);
}

/** Most texts name no secret, and are spared the patterns. */
function statements(text: string, name: RegExp, patterns: RegExp[]): RegExpExecArray[] {
  if (!name.test(text)) return [];
  return patterns.flatMap((one) => Array.from(text.matchAll(one))).filter((match) => !isAmount(match));
}

/** OTPs and CVVs. Like the rest here, in order and not overlapping. */
export function codes(text: string): Span[] {
  return joinSpans(statements(text, NAMES_A_CODE, CODES).map(secretOf));
}

export function pinsAndPostalCodes(text: string): Span[] {
  return joinSpans(statements(text, NAMES_A_PIN, PINS).map(secretOf));
}

/** In India a PIN is also the six digits that end an address. */
export function pins(text: string): Span[] {
  const hasAddress = ADDRESS.test(text);
  const isPostal = ({ 0: stated, groups: { kind, code, secret = '' } = {}, index }: RegExpExecArray): boolean => {
    if (kind || !/^[1-9]\d\d[ -]?\d{3}$/.test(secret)) return false;
    const before = text.slice(Math.max(0, index - 40), index);
    const clause = before.slice(before.lastIndexOf(',')) + text.slice(index, index + stated.length + 5);
    return code !== undefined || hasAddress || (before.includes(',') && !CLAIMED.test(clause));
  };
  const found = statements(text, NAMES_A_PIN, PINS);
  return joinSpans(found.filter((match) => !isPostal(match)).map(secretOf));
}

export function passwords(text: string): Span[] {
  return joinSpans(statements(text, NAMES_A_PASSWORD, PASSWORDS).map(secretOf));
}

const UNNAMED_CODE = new RegExp(
  raw`${NOT_AN_AMOUNT}${CODE}|(?<!\S)(?=\S{0,100}\p{L})(?![\d.,]{1,12}(?:k|l|g|cr|st|nd|rd|th|${words.RUPEES})${END}|rs\.?\d)${UNLIKE_A_WORD}`,
  'iu',
);
const LINKS = new RegExp(raw`${START}${words.LINK}${END}|[\s,.।!:-]`, 'giu');

/** Whether something in the text has the look of a code or a password, though nothing may name it. */
export function mayHoldCode(text: string): boolean {
  return UNNAMED_CODE.test(text);
}

/** "482 913", "ye lo 482913" */
export function isOnlyDigits(text: string): boolean {
  return /^\d{3,}$/.test(text.replace(LINKS, ''));
}
