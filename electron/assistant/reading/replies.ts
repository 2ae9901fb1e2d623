// What a message that starts nothing is about.
import type { Request, RequestType } from '../../../shared/tasks/requests.ts';
import { asksSomething, isOfTheApp, isUrgent, type Meaning } from './meanings.ts';
import type { ScheduleDraft } from './schedules/draft.ts';
import type { Clause } from './sentences.ts';

export type Topic =
  | ('greeting' | 'thanks' | 'approval' | 'negated' | 'past-payment' | 'complaint' | 'money-question' | 'fraud')
  | ('help' | 'app' | 'recurring' | 'unsupported' | 'unknown');

/** None of it is a request, so nothing that runs requests can pay it. */
export interface Reply {
  kind: 'reply';
  topic: Topic;
  /** Says more than the topic does, where the classifier was sure. */
  meaning?: Meaning;
  /** The closest thing that FinPilot can do. */
  nearest?: RequestType | undefined;
  schedule?: ScheduleDraft;
  /** Why a UPI link or id cannot be paid, in words for the user. */
  problem?: string;
  /** What was asked for on a condition, which FinPilot cannot watch for. */
  onCondition?: Request[];
  /** The clause that was not understood, and what it is likeliest to mean. */
  offered?: { clause: string; readings: Meaning[] };
  /** The names of taught errands that the message may mean. */
  errands?: string[];
}

/** In the order in which they matter, where a message has several. */
const TOPICS: Partial<Record<Meaning, Topic>> = {
  'do-not': 'negated',
  'not-received': 'complaint',
  complaint: 'complaint',
  unsupported: 'unsupported',
  'money-question': 'money-question',
  'money-in': 'past-payment',
  'past-payment': 'past-payment',
  'mark-paid': 'past-payment',
  'off-topic': 'unknown',
  yes: 'approval',
  thanks: 'thanks',
  background: 'unknown',
  greeting: 'greeting',
};
const NOT_YET: Meaning[] = ['remind', 'request-money'];

function topicOf(meaning: Meaning): Topic {
  if (isUrgent(meaning)) return 'fraud';
  if (meaning === 'help' || meaning === 'is-it-safe' || meaning.startsWith('how-to-')) return 'help';
  return NOT_YET.includes(meaning) ? 'unsupported' : isOfTheApp(meaning) ? 'app' : (TOPICS[meaning] ?? 'unknown');
}

export function replyFor(clauses: Clause[]): Reply {
  const sure = clauses.filter(({ isSure }) => isSure).map(({ meaning }) => meaning);
  const doubtful = clauses.filter(({ isSure, readings }) => !isSure && readings.length > 0);
  const unsure = doubtful.findLast(({ meaning }) => asksSomething(meaning));
  const told = (Object.keys(TOPICS) as Meaning[]).find((meaning) => sure.includes(meaning));
  const meaning = sure.find(isUrgent) ?? sure.find(isOfTheApp) ?? (unsure && told !== 'do-not' ? undefined : told);
  // Background may be a request that was put in a roundabout way.
  const mayAsk = meaning === undefined || topicOf(meaning) === 'unknown';
  const open = mayAsk ? (unsure ?? clauses.findLast(({ readings }) => readings.length > 0)) : undefined;
  const offered = open && { offered: { clause: open.text, readings: open.readings } };
  return { kind: 'reply', topic: meaning ? topicOf(meaning) : 'unknown', ...(meaning && { meaning }), ...offered };
}
