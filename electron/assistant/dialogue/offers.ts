// Buttons that settle what a message meant, and the words that stand for pressing one.
import type { Suggestion } from '../../../shared/app/conversation.ts';
import { t } from '../../../shared/language.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import { matchChoice } from '../../bank/find/choices.ts';
import type { Saying } from '../../tasks/chat.ts';
import type { Conversation } from '../conversation.ts';
import { readOrdinal } from '../reading/answer.ts';
import { agrees, changes, type Meaning } from '../reading/meanings.ts';
import type { Reply } from '../reading/replies.ts';
import { onlyTimeWords } from '../reading/schedules/timing.ts';
import type { Understanding } from '../reading/understanding.ts';
import { buttonFor, lessonButton, withButtons } from '../replies.ts';
import { termsText, titleOf } from '../schedules/wording.ts';
import type { Reader } from './reader.ts';

/** "Ravi 120 chai" is too short to describe an errand. */
const TERSE_WORDS = 3;

/** A message as it is to be acted on. */
export interface Meant {
  text: string;
  understood: Understanding;
}

/** For the meanings that make no request, and so have no title. */
function nameOf(meaning: Meaning): string | undefined {
  const names: Partial<Record<Meaning, string>> = {
    remind: t`Set a reminder`,
    'list-schedules': t`Show my schedules`,
    'change-schedule': t`Change a schedule`,
    'payment-status': t`Check whether a payment went through`,
    receipt: t`Get a receipt`,
    'raise-complaint': t`Raise a complaint`,
    'request-money': t`Ask someone for money`,
    'speak-hindi': t`Speak Hindi`,
    'speak-english': t`Speak English`,
    'larger-text': t`Larger text`,
    'smaller-text': t`Smaller text`,
    lock: t`Lock FinPilot`,
    'connect-bank': t`Connect my bank`,
    help: t`What can you do?`,
    'how-to-pay': t`How does paying work?`,
    'how-to-schedule': t`How do I schedule a payment?`,
    'how-to-import': t`How do I import a statement?`,
    'how-to-back-up': t`How do I back up my data?`,
    'how-to-teach': t`How do I teach you something?`,
    'is-it-safe': t`Is FinPilot safe?`,
    'lost-card': t`My card is lost or stolen`,
    'wrong-person': t`I paid the wrong person`,
    defrauded: t`I think I was cheated`,
  };
  return names[meaning];
}

function requestText(request: Request): string {
  const { type, payee, query } = request;
  if (type === 'PLAN') return t`Talk about my plan`;
  if (type === 'BILLS_DUE' && payee) return t`Show what is due for ${payee}`;
  if (type !== 'SPENDING') return titleOf(request);
  if (query?.asks === 'subscriptions') return t`Show my subscriptions`;
  if (query?.asks === 'paid') return query.subject ? t`Check whether ${query.subject} was paid` : t`Show what was paid`;
  return query?.subject ? t`Show what I spent on ${query.subject}` : t`Show what I spent`;
}

/** Undefined where the words, taken that way, would come to nothing. */
function labelOf(read: Understanding, meaning: Meaning): string | undefined {
  if (read.kind === 'requests') return read.requests.map(requestText).join('; ');
  if (read.kind === 'bill-mark') {
    const { payee, mark } = read;
    if (mark === 'none') return t`Mark ${payee} as unpaid`;
    return mark === 'paid' ? t`Mark ${payee} as paid` : t`Mark ${payee} as on autopay`;
  }
  if (read.kind !== 'reply') return undefined;
  if (read.schedule)
    return read.schedule.remindOnly ? t`Reminder: ${termsText(read.schedule)}` : termsText(read.schedule);
  return read.meaning === meaning ? nameOf(meaning) : undefined;
}

/** The likeliest first. Each is read as it would be if it were pressed, so that its label has the values. */
export function readingsOf(message: string, { offered }: Reply, reader: Reader): Suggestion[] {
  if (!offered) return [];
  const { clause, readings } = offered;
  const buttons = readings.flatMap((meaning): Suggestion[] => {
    const label = reader.isOnOffer(meaning) && labelOf(reader.understand(message, { clause, meaning }), meaning);
    return label ? [{ label, says: label, means: { message, chosen: { clause, meaning } } }] : [];
  });
  return buttons.filter(({ label }, at) => buttons.findIndex((other) => other.label === label) === at);
}

export function whichReading(message: string, reply: Reply, reader: Reader): Saying | undefined {
  const [first, ...others] = readingsOf(message, reply, reader);
  if (!first) return undefined;
  const no = others.length > 0 ? t`None of these` : t`No, something else`;
  const { readings = [] } = reply.offered ?? {};
  const mayBeErrand =
    readings.includes('errand') || (readings.some(changes) && message.split(' ').length > TERSE_WORDS);
  const waysOut = [...(mayBeErrand ? [lessonButton(message)] : []), { label: no, says: no, means: { message } }];
  return others.length > 0
    ? withButtons(t`I am not sure what you mean. Is it one of these?`, first, ...others, ...waysOut)
    : withButtons(t`I am not sure what you mean. Is it this?`, { ...first, onYes: true }, ...waysOut);
}

export function cannotWatch(message: string, requests: Request[]): Saying {
  const label = t`Do it now anyway: ${requests.map(requestText).join('; ')}`;
  return withButtons(
    t`I cannot watch for a condition, so I have started nothing. You can check it yourself, and then ask me.`,
    buttonFor('BALANCE'),
    requests.length > 0 ? { label, says: label, means: { message, requests } } : undefined,
  );
}

/** Only the times that would make a reminder of these words are offered. */
export function whenToRemind(message: string, reader: Reader): Saying {
  const unfinished = message.replace(/[ .!?।]+$/u, '');
  const suggestions = [
    { label: t`Tomorrow`, says: `${unfinished} tomorrow` },
    { label: t`3 days before it is due`, says: `${unfinished} 3 days before it is due` },
    { label: t`On the 1st of every month`, says: `${unfinished} on the 1st of every month` },
  ].filter(({ says }) => makesSchedule(reader.understand(says)));
  if (suggestions.length === 0)
    return {
      text: t`Which payment shall I remind you of, and when? Say it as in “Remind me to pay Airtel on the 10th”.`,
    };
  return {
    text: t`When shall I remind you? Choose one, or type a day.`,
    card: { kind: 'suggestions', suggestions, unfinished },
  };
}

function makesSchedule(read: Understanding): boolean {
  return read.kind === 'reply' && read.schedule !== undefined;
}

function buttonMeant({ text, understood }: Meant, buttons: Suggestion[]): Suggestion | undefined {
  const said = text.toLowerCase().replace(/[ .!।]+$/u, '');
  const named = buttons.find(({ label }) => label.toLowerCase() === said || label === text);
  if (named) return named;
  const readings = buttons.filter(({ means }) => means?.chosen);
  if (understood.kind === 'requests' || (readings.length === 0 && buttons.length < 2 && !buttons[0]?.onYes))
    return undefined;
  // Part of a label will do only where it has no meaning of its own, and a bare figure is never part of one.
  const isUnread = understood.kind === 'reply' && understood.topic === 'unknown' && !/\d/.test(text);
  const partly = isUnread ? matchChoice(text, readings) : undefined;
  return (
    buttons[readOrdinal(text, buttons.length) ?? -1] ??
    buttons.find(({ onYes }) => onYes && agrees(text)) ??
    (partly?.kind === 'one' ? partly.choice : undefined)
  );
}

/**
 * What a message comes to if it takes up a button that is on show. A press arrives as its words, and so takes this way
 * too. Call it before the message is recorded, which ends the offer. A "no" turns the offer down only while
 * FinPilot is `idle`: otherwise it stops the task.
 */
export function takeOffer(
  typed: Meant,
  { conversation, reader, idle }: { conversation: Conversation; reader: Reader; idle: boolean },
): Meant | 'none' | undefined {
  const { card } = conversation.messages.findLast(({ taskId }) => taskId === undefined) ?? {};
  if (conversation.question || conversation.handOverId !== undefined) return undefined;
  const read = (text: string): Meant => ({ text, understood: reader.understand(text) });
  const offered = card?.kind === 'answer' ? card.suggestions.find(({ onYes }) => onYes) : undefined;
  if (offered && agrees(typed.text)) return read(offered.says);
  if (card?.kind !== 'suggestions') return undefined;
  const button = buttonMeant(typed, card.suggestions);
  if (!button) {
    if (typed.understood.kind === 'stop' && idle && card.suggestions.some(({ means }) => means)) return 'none';
    const isTime = card.unfinished !== undefined && onlyTimeWords(typed.text) !== undefined;
    return isTime ? read(`${card.unfinished ?? ''} ${typed.text}`) : undefined;
  }
  if (button.opens) return undefined;
  if (!button.means) return read(button.says);
  const { message, chosen, requests, schedule } = button.means;
  if (schedule)
    return { text: message, understood: { kind: 'reply', topic: 'recurring', schedule: { ...schedule, words: '' } } };
  if (requests) return { text: message, understood: { kind: 'requests', requests } };
  if (!chosen) return 'none';
  reader.remember(chosen);
  return { text: message, understood: reader.understand(message, chosen) };
}
