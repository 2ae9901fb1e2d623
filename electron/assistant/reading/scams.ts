// Which fraudster's script a message looks like, if any. `examples/scams` has the stories, and their honest look-alikes.
import { MAX_MESSAGE_LENGTH } from '../../../shared/app/conversation.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import type { Scam } from '../../../shared/privacy/scams.ts';
import { classifierOf } from './classifier/classifier.ts';
import type { Understanding } from './understanding.ts';
import { withLinkSpeltOut } from './upi.ts';

/** The chances of all the scripts together, since a story may mix two. Chosen on examples that were not fitted. */
const LIKELY = 0.27;
/** A sentence lacks what the others say in its defence, so by itself it must be plainer. */
const LIKELY_IN_PART = 0.7;
/** Below this share of the chances, naming one script would be a guess. */
const SHARE_TO_NAME = 0.4;
/** Fewer words tell no story. */
const MIN_WORDS = 4;
const SENTENCE_END = /(?<=[!?।]|\p{L}{4}\.)\s+|\n+/u;

const classify = classifierOf<Scam | 'ordinary'>('scams');

function scamAbove(threshold: number, text: string): Scam | undefined {
  if ((text.match(/[\p{L}\p{M}]+/gu) ?? []).length < MIN_WORDS) return undefined;
  const scripts = classify(text).flatMap(({ label, chance }) => (label === 'ordinary' ? [] : [{ label, chance }]));
  const total = scripts.reduce((sum, { chance }) => sum + chance, 0);
  const [likeliest] = scripts;
  if (!likeliest || total < threshold) return undefined;
  return likeliest.chance >= total * SHARE_TO_NAME ? likeliest.label : 'other';
}

/** Each sentence is read too, so that a story is not lost in a long message. */
export function scamIn(message: string): Scam | undefined {
  const text = withLinkSpeltOut(message.slice(0, MAX_MESSAGE_LENGTH));
  return text
    .split(SENTENCE_END)
    .reduce((found, sentence) => found ?? scamAbove(LIKELY_IN_PART, sentence), scamAbove(LIKELY, text));
}

/** Marks the request for its dialog. Its note goes, since that would be the fraudster's story. */
export function markedAs<Values extends Partial<Request>>(scam: Scam, request: Values): Values {
  const marked = { ...request, scam };
  delete marked.note;
  return marked;
}

/** What a message that looks like a scam asks for, should the user go on with it. */
export function underWarning(understood: Understanding, scam: Scam): Understanding {
  if (understood.kind === 'requests')
    return { ...understood, requests: understood.requests.map((request) => markedAs(scam, request)) };
  if (understood.kind !== 'reply' || !understood.schedule) return understood;
  return { ...understood, schedule: { ...understood.schedule, request: markedAs(scam, understood.schedule.request) } };
}
