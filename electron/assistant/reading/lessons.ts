// Reads "let me show you", and what is to be shown.
import type { Amount, Request, RequestType } from '../../../shared/tasks/requests.ts';
import { understand } from './understand.ts';
import { inOwnWords } from './values/errands.ts';
import { given } from './values/requests.ts';

const LEAD = String.raw`(?:(?:ok|okay|no|wait|here|please|just|now|so|then|fine|ruko|achha|chalo|रुको|रुकिए|अच्छा|चलो)[,.!]? )*`;
const OFFER = `(?:(?:let me|lemme|i will|i['’]?ll|i can|can i|shall i|i want to|i['’]?d like to|i would like to) (?:just )?(?:show|teach) (?:you|u)|watch me|watch and learn|watch(?= how| what))`;
const IN_ENGLISH = new RegExp(
  `^${LEAD}(?:${OFFER}|(?:(?:can|could) you )?learn(?= how| to | this$| it$| from me$))[,:]?(?: (?:how (?:to|i|you)|the way to|where to|to))?(?: (.+))?$`,
  'iu',
);
const I_SHOW =
  '(?:(?:kar ?ke|करके) )?(?:(?:dikha|sikha) ?(?:t[ai]|det[ai]) (?:hoon|hun|hu)|(?:dikha|sikha)(?:u|oo)ng[ai]|(?:दिखा|सिखा)(?: दे)?त[ाी] ह[ूु][ँं]|(?:दिखा|सिखा)ऊ[ँं]ग[ाी])';
const TO_YOU = '(?:(?:main|mai|mein|मैं) )?(?:(?:aapko|tumhe|tumhein|tumko|आपको|तुम्हें|तुमको) )?';
const IN_HINDI = [
  `${TO_YOU}${I_SHOW}[,:]?(?: (?:ki|कि))?(?: (.+))?`,
  `${TO_YOU}(.+) ${I_SHOW}`,
  '(?:(.+) )?(?:seekho|sikho|seekh lo|sikh lo|सीखो|सीख लो|सीखिए)',
  '(?:mujhe|मुझे) (?:dikhane|sikhane|दिखाने|सिखाने) (?:do|dijiye|दो|दीजिए)|करके दिखाएँ',
].map((source) => new RegExp(`^${LEAD}(?:${source})$`, 'iu'));
/** Words after the offer that name nothing: "let me show you how it is done". */
const NOTHING_NAMED =
  /^(?:(?:how|where|what|to|do|it|it['’]?s|is|done|this|that|one|once|i|the|way|something|now|here|instead|myself|please|then|from me|kaise|karte|karna|hain?|कैसे|करते|करना|हैं?)(?:[ ,]+|$))*$/iu;
/** "FD kaise kholte hain" as a request: "FD kholna". */
const HOW_IN_HINDI: [RegExp, string][] = [
  [/(?<=^| )(?:kaise|कैसे) /iu, ''],
  [/[tn][aei] hain?$/i, 'na'],
  [/[तन][ाेी] हैं?$/u, 'ना'],
];

/** These are answered from the records, or are made of other tasks. */
const NOT_AT_THE_BANK: RequestType[] = ['SPENDING', 'PLAN'];
const READINGS: RequestType[] = ['BALANCE', 'TRANSACTIONS', 'BILLS_DUE', 'SYNC'];
const MAX_GOAL_LENGTH = 200;

/** Undefined unless the message offers to show something. `words` say what, and are empty if it does not say. */
export function readOffer(text: string): { words: string } | undefined {
  const said = text.replace(/\s+/g, ' ').replace(/[ .!?।]+$/u, '');
  const match = [IN_ENGLISH, ...IN_HINDI].map((pattern) => pattern.exec(said)).find(Boolean);
  if (!match) return undefined;
  const words = match[1] ?? '';
  return { words: NOTHING_NAMED.test(words) ? '' : words };
}

export function isTeachable({ type }: Request): boolean {
  return !NOT_AT_THE_BANK.includes(type);
}

/** A small bare figure counts something, or says which one is meant. */
function isLikelySum(amount: Amount | undefined): boolean {
  return amount?.kind === 'exact' && (amount.currency !== undefined || amount.minor >= 100_00);
}

function errandIn(words: string): Request {
  const priced = inOwnWords(words, true);
  return given({ type: 'ERRAND', ...(isLikelySum(priced.amount) ? priced : inOwnWords(words, false)) });
}

/** The request that learns what the words name: a built-in workflow's if they name one, and otherwise an errand. */
export function lessonIn(said: string): Request | undefined {
  const words = HOW_IN_HINDI.reduce((text, [from, to]) => text.replace(from, to), said);
  const read = understand(words);
  // A lesson is now, whenever the thing itself is to be done.
  const known =
    read.kind === 'requests' ? read.requests[0] : read.kind === 'reply' ? read.schedule?.request : undefined;
  const isGuess = read.kind === 'requests' && read.unsure && READINGS.includes(known?.type ?? 'ERRAND');
  // A sum is left in the goal of an errand that is not known to take one.
  const mayHoldSum = known?.type === 'ERRAND' && !known.amount && /\b(?:for|with) (?:₹|rs\.? ?)?\d/i.test(words);
  const request = known && isTeachable(known) && !isGuess && !mayHoldSum ? known : errandIn(words);
  const { goal } = request;
  if (goal !== undefined && (!/\p{L}/u.test(goal) || goal.length > MAX_GOAL_LENGTH)) return undefined;
  return given<Request>({ ...request, dueBy: undefined, teach: true });
}
