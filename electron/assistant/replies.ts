import { MAX_MESSAGE_LENGTH, type Suggestion } from '../../shared/app/conversation.ts';
import { t } from '../../shared/language.ts';
import type { RequestType } from '../../shared/tasks/requests.ts';
import { capitalised, countText } from '../../shared/text.ts';
import type { Saying } from '../tasks/chat.ts';
import { quotedList } from '../tasks/wording.ts';
import type { Meaning } from './reading/meanings.ts';
import type { Reply, Topic } from './reading/replies.ts';
import { choosing } from './reading/taught.ts';
import { understand } from './reading/understand.ts';
import type { NamedBank } from './reading/values/bank-mentions.ts';
import { helpline } from './safety/advice.ts';

const REPLIES: Record<Topic, () => string> = {
  greeting: () => t`Hello. What shall I do at the bank?`,
  thanks: () => t`You’re welcome.`,
  help: () =>
    t`I pay bills, send money and answer questions about your money, working on your bank’s own site. I always ask before anything is final.`,
  negated: () => t`All right, I have started nothing.`,
  'past-payment': () =>
    t`I have started nothing. History lists all that I have done, and “show my recent transactions” reads the bank’s own list.`,
  fraud: helpline,
  approval: () =>
    t`Nothing can be approved from the chat. When something is ready, I open a window with an Approve button.`,
  recurring: () =>
    t`I have started nothing, and scheduled nothing. I can schedule one payment at a time, for a date or to repeat: “Pay Airtel on the 5th of every month until March”. An errand can be scheduled once you have shown it to me.`,
  'money-question': () =>
    t`That is a general question about money, and by myself I know only your own bank and records. With Gemini set up in Settings, I can look it up on the web.`,
  complaint: () => t`I have started nothing. History shows how each of my tasks ended, with the bank’s own words.`,
  app: () => t`I have started nothing. What shall I do at the bank?`,
  unsupported: () => t`I cannot do that.`,
  unknown: () => t`I did not understand that. Try saying it another way.`,
};

/** Each asks for its values, so that pressing one by mistake costs nothing. */
export function buttonFor(type: RequestType): Suggestion | undefined {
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

export function screenButton(opens: NonNullable<Suggestion['opens']>): Suggestion {
  const label = { money: t`Open Money`, history: t`Open History`, settings: t`Open Settings` }[opens];
  return { label, says: label, opens };
}

export function withButtons(text: string, ...buttons: (Suggestion | undefined)[]): Saying {
  const suggestions = buttons.filter((each) => each !== undefined);
  return suggestions.length > 0 ? { text, card: { kind: 'suggestions', suggestions } } : { text };
}

export function withStarters(text: string): Saying {
  return withButtons(text, buttonFor('BILL_PAY'), buttonFor('TRANSFER'), buttonFor('BALANCE'));
}

/** These say more than their topic's reply does. Each must stay true to the docs. */
const ANSWERS: Partial<Record<Meaning, () => Saying>> = {
  help: () =>
    withButtons(REPLIES.help(), buttonFor('BILL_PAY'), buttonFor('BALANCE'), buttonFor('SPENDING'), {
      label: t`Make a plan`,
      says: 'Make a plan',
    }),
  'how-to-pay': () =>
    withButtons(
      t`Tell me whom to pay, as in “Pay my electricity bill”. I fill in the bank’s form and show you what it says. Nothing is sent until you press Approve.`,
      buttonFor('BILL_PAY'),
      buttonFor('TRANSFER'),
    ),
  'how-to-schedule': () =>
    withButtons(
      t`Say the payment and its day: “Pay Airtel on the 5th of every month”, or “Remind me to pay Airtel on the 10th”. FinPilot must be running on the day, and you still approve each payment.`,
      { label: t`Show my schedules`, says: 'What are my schedules?' },
    ),
  'how-to-import': () =>
    withButtons(
      t`Download a statement from your bank, and drop the file on the Money screen. You see what I read before anything is saved.`,
      screenButton('money'),
    ),
  'how-to-back-up': () =>
    withButtons(
      t`In Settings, under Your data, you can back up, restore, export or erase everything. A backup is one file, locked with a passphrase that you choose.`,
      screenButton('settings'),
    ),
  'how-to-teach': () =>
    withButtons(
      t`Say “let me show you”, then do it once on the bank’s page while I watch. After that you can ask for it by name.`,
      { label: t`Let me show you`, says: 'Let me show you' },
    ),
  'is-it-safe': () =>
    withButtons(
      t`I send nothing to the bank that cannot be undone until you press Approve. Passwords and OTPs go on the bank’s own page, and never to a language model or a log. Your records are kept encrypted on this computer.`,
      screenButton('settings'),
    ),
  // The desktop answers these two itself, so only an outside caller hears this.
  receipt: () => ({ text: t`Ask in FinPilot’s own window for a receipt to copy or save.` }),
  'raise-complaint': () => ({ text: t`Ask in FinPilot’s own window, and I will draft the complaint for you to send.` }),
  'request-money': () =>
    withButtons(
      t`I cannot ask anyone for money yet, and I have sent none. Once they have paid, it will be in your transactions.`,
      buttonFor('TRANSACTIONS'),
    ),
  'money-in': () =>
    withButtons(
      t`I cannot yet keep a note of money that you got or are owed. What has reached your account is in your transactions.`,
      buttonFor('TRANSACTIONS'),
    ),
  'off-topic': () => withStarters(t`I can help only with your bank and your money.`),
  background: () => withStarters(REPLIES.app()),
};

/** What to say to a message that asks for nothing that the bank can do now. Its `nearest` is offered in its place. */
export function answerTo({ topic, meaning, nearest }: Pick<Reply, 'topic' | 'meaning' | 'nearest'>): Saying {
  const answer = meaning && ANSWERS[meaning];
  if (answer) return answer();
  const button = nearest && buttonFor(nearest);
  if (button && topic === 'unsupported')
    return withButtons(t`I cannot do that. This is the nearest thing that I can do.`, button);
  if (topic === 'past-payment' || topic === 'complaint')
    return withButtons(REPLIES[topic](), buttonFor('TRANSACTIONS'), screenButton('history'));
  const isOpen = topic === 'unknown' || topic === 'unsupported' || topic === 'greeting' || topic === 'app';
  return isOpen ? withStarters(REPLIES[topic]()) : withButtons(REPLIES[topic](), button);
}

/** It may be something at the bank that FinPilot has not been shown. */
export function notUnderstood(words: string): Saying {
  const help = { label: t`What can you do?`, says: 'What can you do?' };
  return withButtons(REPLIES.unknown(), help, words.includes(' ') ? lessonButton(words) : undefined);
}

export function notActedOn(clauses: string[]): Saying {
  return { text: t`I have done nothing about ${quotedList(clauses)}. Ask for that by itself.`, tone: 'warning' };
}

/** For words that FinPilot could be taught. */
export function offerToLearn(words: string, nearest?: RequestType): Saying {
  const text = t`I do not know how to do that yet. If it is done on your bank’s site, show me once.`;
  return withButtons(text, lessonButton(words), nearest && buttonFor(nearest));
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

export function lessonButton(words: string): Suggestion {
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
