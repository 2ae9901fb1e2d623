import { MAX_MESSAGE_LENGTH, type Suggestion } from '../../shared/conversation.ts';
import { t } from '../../shared/language.ts';
import type { RequestType } from '../../shared/requests.ts';
import { capitalised, countText } from '../../shared/text.ts';
import type { Saying } from '../tasks/chat.ts';
import type { NamedBank } from './reading/bank-mentions.ts';
import type { Topic } from './reading/replies.ts';
import { choosing } from './reading/taught.ts';
import { understand } from './reading/understand.ts';
import { helpline } from './safety/advice.ts';

function abilities(): string {
  return t`I can pay a bill or your credit card, send money, add a payee, buy or sell gold, roll over a whole 401(k), change your phone, email or address, and show your balance, bills due and recent transactions. I can sync your transactions, and answer questions about your spending and subscriptions. I can schedule a payment, remind you of a bill, and make a plan for your money. Anything else at your bank, such as ordering a cheque book, I can do once you have shown me: say “let me show you”.`;
}

const REPLIES: Record<Topic, () => string> = {
  greeting: () => t`Hello. What shall I do at the bank?`,
  thanks: () => t`You’re welcome.`,
  help: () =>
    t`${abilities()} I always stop for your approval before anything irreversible. Try “Pay my electricity bill”.`,
  negated: () => t`All right, I have started nothing.`,
  'past-payment': () =>
    t`I have started nothing. History lists all that I have done, and “show my recent transactions” reads the bank’s own list.`,
  fraud: helpline,
  approval: () =>
    t`Nothing can be approved from the chat. When something is ready, I open a window with an Approve button.`,
  recurring: () =>
    t`I have started nothing, and scheduled nothing. I can schedule one payment at a time, for a date or to repeat with no end: “Pay Airtel on the 5th of every month”. An errand can be scheduled once you have shown it to me.`,
  'money-question': () =>
    t`That is a general question about money, and by myself I know only your own bank and records. With Gemini set up in Settings, I can look it up on the web.`,
  complaint: () => t`I have started nothing. History shows how each of my tasks ended, with the bank’s own words.`,
  app: () => t`I have started nothing.`,
  unsupported: () => t`I cannot do that. ${abilities()}`,
  unknown: () => t`I did not understand that. ${abilities()}`,
};

/** Each asks for its values, so that pressing one by mistake costs nothing. */
function suggestionFor(type: RequestType): Suggestion | undefined {
  const all: Partial<Record<RequestType, Suggestion>> = {
    BILL_PAY: { label: t`Pay a bill`, says: 'Pay a bill' },
    CARD_PAY: { label: t`Pay my credit card`, says: 'Pay my credit card' },
    GOLD_BUY: { label: t`Buy gold`, says: 'Buy gold' },
    GOLD_SELL: { label: t`Sell gold`, says: 'Sell gold' },
    TRANSFER: { label: t`Send money`, says: 'Send money' },
    PAYEE_ADD: { label: t`Add a payee`, says: 'Add a payee' },
    PROFILE_UPDATE: { label: t`Update my contact details`, says: 'Update my contact details' },
    BALANCE: { label: t`Show my balance`, says: 'Show my balance' },
    TRANSACTIONS: { label: t`Show my recent transactions`, says: 'Show my recent transactions' },
    BILLS_DUE: { label: t`Which bills are due?`, says: 'Which bills are due?' },
    SYNC: { label: t`Sync my transactions`, says: 'Sync my transactions' },
    SPENDING: { label: t`What did I spend last month?`, says: 'What did I spend last month?' },
  };
  return all[type];
}

/** What to say to a message that asks for nothing that the bank can do now. `nearest` is offered in its place. */
export function replyTo(topic: Topic, nearest?: RequestType): Saying {
  const suggestion = nearest && suggestionFor(nearest);
  if (!suggestion) return { text: REPLIES[topic]() };
  const text =
    topic === 'unsupported' ? t`I cannot do that. This is the nearest thing that I can do.` : REPLIES[topic]();
  return { text, card: { kind: 'suggestions', suggestions: [suggestion] } };
}

/** For words that FinPilot could be taught. */
export function offerToLearn(words: string, nearest?: RequestType): Saying {
  const suggestions = [lessonButton(words), nearest && suggestionFor(nearest)].filter((each) => each !== undefined);
  const text = t`I do not know how to do that yet. If it is done on your bank’s site, show me once.`;
  return { text, card: { kind: 'suggestions', suggestions } };
}

/** For words that are near the names of these taught errands. */
export function whichErrand(names: string[], words: string): Saying {
  const read = understand(words);
  const isErrand = read.kind === 'requests' && read.requests[0]?.type === 'ERRAND';
  const suggestions = [
    ...names.map((name) => ({ label: capitalised(name), says: choosing(name, words) })),
    isErrand ? { label: t`Something else`, says: choosing(undefined, words) } : lessonButton(words),
  ];
  const text = t`I have started nothing yet. Do you mean an errand that I have been shown?`;
  return { text, card: { kind: 'suggestions', suggestions } };
}

function lessonButton(words: string): Suggestion {
  return { label: t`Let me show you`, says: `Let me show you: ${words}` };
}

export function tooLate(): string {
  return t`The bank already has this one, so it is too late for that. I will tell you how it ends.`;
}

export function tooLong(): string {
  return t`That is over ${countText(MAX_MESSAGE_LENGTH)} characters. Say it more briefly.`;
}

/** Why a message that names these banks can start nothing, if that is so. */
export function problemWithBanks(named: NamedBank[]): string | undefined {
  const missing = named.find(({ sites }) => sites.length === 0);
  if (missing) {
    return t`${missing.name} is not one of your banks, so I have started nothing. Add it in Settings or, if it is there under another name, rename it.`;
  }
  const distinct = new Set(named.map(({ sites }) => sites.map(({ id }) => id).join()));
  return distinct.size > 1
    ? t`That names more than one bank, so I have started nothing. Ask for one bank at a time.`
    : undefined;
}
