import type { Request } from '../../../../shared/tasks/requests.ts';
import { scheduledTypeSchema, type Terms } from '../../../../shared/tasks/schedules.ts';
import { namesAPart, type SplitPayment } from './split.ts';
import { saysWhen, takeTimeWords } from './time-words.ts';
import { timingFrom } from './timing.ts';

/** A schedule that a message asks for. `words` ask for its payment alone. */
export interface ScheduleDraft extends Terms {
  words: string;
  /** Some of the request's amount is to be paid now, and only the rest at its time. */
  split?: SplitPayment;
}

/** A note is the user's own text, whatever dates it holds. */
const NOTE = /,? (?:with (?:the |a )?)?(?:note|remarks?|memo|message)\b.*$/is;
/** A limit that was not read must not be dropped in silence. */
const LIMITED =
  /\b(?:until|till|unless|install?ments|times|twice|working|business|for (?:the next )?\w+ (?:days|weeks|months|years))\b/i;

function isWhole({ type, payee, dueBy }: Request): boolean {
  const needsPayee = (type === 'BILL_PAY' && !dueBy) || type === 'TRANSFER';
  return scheduledTypeSchema.safeParse(type).success && (!needsPayee || payee !== undefined);
}

/** `read` gives the one request that the words make without their time. */
export function readDraft(
  text: string,
  { today, remindOnly }: { today: string; remindOnly: boolean },
  read: (words: string) => Request | undefined,
): ScheduleDraft | undefined {
  const note = NOTE.exec(text)?.[0] ?? '';
  const taken = takeTimeWords(text.slice(0, text.length - note.length));
  const timing = taken && saysWhen(taken.words) ? timingFrom(taken.words, today) : undefined;
  if (!taken || !timing || LIMITED.test(taken.rest) || namesAPart(taken.rest)) return undefined;
  const words = taken.rest + note;
  const request = read(words);
  if (!request || !isWhole(request) || (/\bexcept\b/i.test(taken.rest) && !request.except)) return undefined;
  const hasDueDate = request.type === 'CARD_PAY' || (request.type === 'BILL_PAY' && !request.dueBy);
  return timing.kind === 'before-due' && !hasDueDate ? undefined : { request, timing, remindOnly, words };
}
