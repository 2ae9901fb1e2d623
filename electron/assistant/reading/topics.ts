import type { Request, RequestType } from '../../../shared/requests.ts';
import { has, skip, startsAt, type Tokens } from './phrases.ts';
import type { Objection } from './stance.ts';
import * as banking from './vocabulary/banking.ts';
import * as grammar from './vocabulary/grammar.ts';
import * as topics from './vocabulary/topics.ts';

export type Topic = Objection | 'greeting' | 'thanks' | 'fraud' | 'approval' | 'money-question';

export interface TopicReply {
  topic: Topic;
  /** The closest thing that FinPilot can do. */
  nearest?: RequestType;
}

/** An action that was described and is not to start. */
export interface Refusal {
  objection?: Objection | undefined;
  refused?: Request | undefined;
}

function isMoneyQuestion(words: Tokens): boolean {
  if (!has(words, topics.FINANCE)) return false;
  const start = skip(words, 0, grammar.FILLER, grammar.MODAL_YOU);
  if (has(words, topics.DEFINING)) return true;
  const asks =
    startsAt(words, skip(words, start, banking.TELL_ME), topics.ASKS_GENERALLY) || has(words, topics.ASKS_ABOUT);
  return (asks || (has(words, topics.PRICE) && !has(words, banking.ACTION))) && !has(words, topics.OWN_FACT);
}

function topicOf(words: Tokens, refusals: Refusal[]): Topic {
  const objection = refusals.map((refusal) => refusal.objection).find((found) => found && found !== 'unknown');
  if (objection) return objection;
  if (has(words, grammar.HELP)) return 'help';
  if (startsAt(words, skip(words, 0, grammar.COURTESY), grammar.APPROVE)) return 'approval';
  if (isMoneyQuestion(words)) return 'money-question';
  if (has(words, grammar.REPEATING)) return 'recurring';
  const isKnown = has(words, banking.UNSUPPORTED) || topics.NEAREST.some(([, list]) => has(words, list));
  return isKnown ? 'unsupported' : 'unknown';
}

function nearestTo(words: Tokens, refusals: Refusal[]): RequestType | undefined {
  // A payment that someone else asks for may be a fraud, and is not to be suggested.
  if (has(words, grammar.REPORTED)) return undefined;
  const refused = refusals.find((refusal) => refusal.refused)?.refused;
  if (refused?.type === 'ERRAND') return undefined;
  if (refused && !has(words, banking.REMINDER)) return refused.type;
  return topics.NEAREST.find(([, list]) => has(words, list))?.[0] ?? refused?.type;
}

/** What to answer when a message starts nothing. */
export function replyTo(tokens: Tokens, refusals: Refusal[]): TopicReply {
  const words = tokens.filter(({ kind }) => kind !== 'mark');
  const topic = topicOf(words, refusals);
  const nearest = ['unsupported', 'recurring', 'help'].includes(topic) ? nearestTo(words, refusals) : undefined;
  return nearest ? { topic, nearest } : { topic };
}
