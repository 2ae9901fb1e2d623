import type { Topic } from './language/understand.ts';

const ABILITIES =
  'I can pay a bill or your credit card, send money, add a payee, buy or sell gold, roll over a whole 401(k), change your phone, email or address, and show your balance, bills due and recent transactions. With a language model I can also run errands, such as ordering a cheque book.';

/** What to say to a message that asks for nothing that the bank can do now. */
export const REPLIES: Record<Topic, string> = {
  greeting: 'Hello. What shall I do at the bank?',
  thanks: 'You’re welcome.',
  help: `${ABILITIES} I always stop for your approval before anything irreversible. Try “Pay my electricity bill”.`,
  negated: 'All right, I have started nothing.',
  'past-payment':
    'I have started nothing. History lists all that I have done, and “show my recent transactions” reads the bank’s own list.',
  fraud:
    'Act quickly: call India’s cyber-fraud helpline, 1930, then your bank, on the number printed on your card, to block the account. Report it at cybercrime.gov.in. Share no OTP or password with anyone, even a caller who says they are from the bank.',
  approval: 'Nothing can be approved from the chat. When something is ready, I open a window with an Approve button.',
  recurring: 'I cannot schedule or repeat payments, so I have started nothing. Ask me when you want it done.',
  'money-question': 'That is a general question about money, and I can answer only from your own bank and records.',
  complaint: 'I have started nothing. History shows how each of my tasks ended, with the bank’s own words.',
  unsupported: `I cannot do that. ${ABILITIES}`,
  unknown: `I did not understand that. ${ABILITIES}`,
};
