import type { Request } from '../../../../shared/requests.ts';
import { scheduledTypeSchema, type Terms } from '../../../../shared/schedules.ts';
import { takeTimeWords } from './time-words.ts';
import { timingFrom } from './timing.ts';

/** A schedule that a message asks for. `words` ask for its payment alone. */
export interface Draft extends Terms {
  words: string;
}

const COURTESY = '(?:(?:please|kindly|can you|could you|will you),? )*';
const REMINDING = new RegExp(
  `^${COURTESY}(?:remind me|(?:set|add|create)(?: up)? a reminder)(?: to| about| of| for)? `,
  'i',
);
const REMINDING_IN_HINDI =
  /^(?:mujhe |मुझे )?(.+?) (?:k[aie] |की |का )?(?:yaad dila(?:na|o| dena| do)|याद दिला(?:ना|ओ| देना| दो))।?$/iu;
const INFINITIVES: [RegExp, string][] = [
  [/ (bhar|bhej|kar|kh?areed|kharid)n[ea]$/i, ' $1 do'],
  [/ (भर|भेज|कर|खरीद)न[ेा]$/u, ' $1 दो'],
];
const SCHEDULING = new RegExp(`^${COURTESY}(?:schedule|set up|automatically)(?: an?)?(?: recurring| scheduled)? `, 'i');
/** A note is the user's own text, whatever dates it holds. */
const NOTE = /,? (?:with (?:the |a )?)?(?:note|remarks?|memo|message)\b.*$/is;
/** An end or an exception cannot be kept, and must not be dropped in silence. */
const LIMITED =
  /\b(?:until|till|except|unless|times|twice|working|business|for (?:the next )?\w+ (?:days|weeks|months|years))\b/i;

function isWhole({ type, payee, dueBy }: Request): boolean {
  const needsPayee = (type === 'BILL_PAY' && !dueBy) || type === 'TRANSFER';
  return scheduledTypeSchema.safeParse(type).success && (!needsPayee || payee !== undefined);
}

/** `read` gives the one request that words make, if the rules are sure of it. */
export function readDraft(
  text: string,
  today: string,
  read: (words: string) => Request | undefined,
): Draft | undefined {
  const note = NOTE.exec(text)?.[0] ?? '';
  const taken = takeTimeWords(text.slice(0, text.length - note.length));
  const timing = taken && Object.keys(taken.words).length > 0 ? timingFrom(taken.words, today) : undefined;
  if (!taken || !timing || LIMITED.test(taken.rest)) return undefined;

  const inHindi = REMINDING_IN_HINDI.exec(taken.rest)?.[1];
  const remindOnly = inHindi !== undefined || REMINDING.test(taken.rest);
  const said =
    inHindi === undefined
      ? taken.rest.replace(REMINDING, '').replace(SCHEDULING, '')
      : INFINITIVES.reduce((words, [infinitive, order]) => words.replace(infinitive, order), inHindi);
  // "Remind me about my card bill" has no verb of its own.
  const lacksVerb = (remindOnly || SCHEDULING.test(taken.rest)) && /\b(?:bill|card|payment)\b/i.test(said);
  for (const words of lacksVerb ? [said + note, `pay ${said}${note}`] : [said + note]) {
    const request = read(words);
    if (!request || !isWhole(request)) continue;
    const hasDueDate = request.type === 'CARD_PAY' || (request.type === 'BILL_PAY' && !request.dueBy);
    return timing.kind === 'before-due' && !hasDueDate ? undefined : { request, timing, remindOnly, words };
  }
  return undefined;
}
