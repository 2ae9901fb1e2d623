import { bankText } from '../../shared/banks/bank-text.ts';
import { kindNamed } from '../../shared/banks/billers.ts';
import { t } from '../../shared/language.ts';
import { PAYMENT_TYPES, type Request } from '../../shared/tasks/requests.ts';
import type { Task } from '../../shared/tasks/tasks.ts';
import { matchChoice } from '../bank/find/choices.ts';
import { workflowFor } from '../tasks/catalogue.ts';
import { UNFINISHED } from '../tasks/queue/states.ts';
import { toOwnAccount } from '../tasks/workflows/transfer.ts';
import type { LastPick } from './conversation.ts';
import type { FollowUpAsked as Values } from './reading/follow-ups.ts';
import { tokenize } from './reading/tokens.ts';
import { dueByIn } from './reading/values/due-bills.ts';
import { accountIn, billerIn } from './reading/values/enquiries.ts';
import { isProperName } from './reading/values/names.ts';
import { readPayment } from './reading/values/payments.ts';
import { given } from './reading/values/requests.ts';

const AS_MUCH = /\b(?:same (?:amount|sum)|as much|[ui]tn[aei] hi)\b|[उइ]तन[ाे] ही/iu;
const SAME_FOR = /\b(?:same|likewise)(?: \w+)? (?:for|to)\b|\bbhi\b|भी/iu;
const THE_OTHERS = /\b(?:others?|rest|d(?:oo|u)sr[ae])\b|दूसर[ाे]/iu;

/** What a message that refers to the last task comes to. */
export type FollowUp =
  | { kind: 'start'; request: Request }
  /** The task has not ended, and goes on with these values. */
  | { kind: 'change'; change: Partial<Request> }
  | { kind: 'say'; text: string };

function isTo(payee: string, { request }: Task): boolean {
  return matchChoice(payee, [{ label: request.payee ?? '' }]).kind === 'one';
}

/**
 * Which of the tasks, newest first, "again" is about. With a name it is the last payment to them, unless the words ask
 * for "the same for" them. With any new value it is a payment, whatever was looked up since.
 */
export function toRepeat(tasks: Task[], text: string, { payee, amount }: Partial<Request> = {}): Task | undefined {
  const payments = tasks.filter(({ request }) => PAYMENT_TYPES.includes(request.type));
  const theirs = payee === undefined || SAME_FOR.test(text) ? undefined : payments.find((task) => isTo(payee, task));
  return theirs ?? ((payee ?? amount) ? (payments[0] ?? tasks[0]) : tasks[0]);
}

/** A new task with a new approval, whatever became of the last. After a lesson, it does what was shown. */
export function again(last: Task | undefined, siteId: string, change: Partial<Request> = {}): FollowUp {
  if (!last) return { kind: 'say', text: t`There is nothing to do again yet. Tell me what you would like.` };
  if (last.siteId !== siteId)
    return { kind: 'say', text: t`That was at ${bankText(last.siteName)}. Open that bank in Settings first.` };
  if (UNFINISHED.includes(last.state))
    return { kind: 'say', text: t`“${last.title}” has not finished yet. Ask me again when it has.` };
  if (change.payee !== undefined && isTo(change.payee, last))
    return again(last, siteId, given({ ...change, payee: undefined }));
  const forAnother = change.payee !== undefined && {
    connection: undefined,
    accountNumber: undefined,
    extras: undefined,
  };
  const { teach: _taught, ...request } = last.request;
  return { kind: 'start', request: { ...request, ...forAnother, ...change } };
}

/** The last request, asked of someone, something or some time else. An amount is carried over only where the words say so. */
export function sameFor(last: Request | undefined, text: string, values: Values): Request | undefined {
  const { change: { payee, amount } = {}, period } = values;
  const tokens = tokenize(text);
  const account = accountIn(tokens);
  const subject = payee ?? values.subject;
  switch (last?.type) {
    case 'BILL_PAY':
    case 'CARD_PAY':
    case 'TRANSFER': {
      if (payee === undefined || period) return undefined;
      const request = readPayment(tokens, last.type === 'TRANSFER' ? 'transfer' : 'pay-bill');
      const named = request.payee ?? (request.type === 'CARD_PAY' ? undefined : payee);
      return given({
        ...request,
        payee: named,
        amount: AS_MUCH.test(text) && last.amount?.kind === 'exact' ? last.amount : (request.amount ?? amount),
        source: request.source ?? last.source,
      });
    }
    case 'BILLS_DUE': {
      const dueBy = dueByIn(tokens);
      if (dueBy) return given({ type: last.type, payee: subject ?? last.payee, dueBy });
      return subject === undefined || period ? undefined : { type: last.type, payee: subject };
    }
    case 'BALANCE':
    case 'SYNC':
      if (!period && account === undefined && THE_OTHERS.test(text)) return { type: last.type };
      return period || (account ?? subject) === undefined ? undefined : { type: last.type, source: account ?? subject };
    case 'TRANSACTIONS':
    case 'SPENDING': {
      if ((account ?? subject ?? period) === undefined) return undefined;
      if (last.sought) {
        const other = account || !subject ? {} : { party: subject, income: undefined, minor: undefined };
        const sought = given({ ...last.sought, ...other, period: period ?? last.sought.period });
        return given({ type: last.type, source: account ?? last.source, sought });
      }
      if (last.type === 'TRANSACTIONS' && account && !period) return { type: last.type, source: account };
      const { query: before = { asks: 'breakdown' } } = last;
      const query = { ...before, ...given({ period, subject: account ? undefined : subject }) };
      // A new period replaces both that were compared.
      const isPlain = query.asks === 'breakdown' || (query.asks === 'compare' && period);
      const asks = isPlain ? (query.subject ? 'total' : 'breakdown') : query.asks;
      const against = isPlain ? undefined : query.against;
      return given<Request>({
        type: 'SPENDING',
        source: account ?? last.source,
        query: given({ ...query, asks, against }),
      });
    }
    default:
      return undefined;
  }
}

/** Whom the last request paid, or asked about. */
function partyOf(last: Request | undefined): { payee: string; isPerson: boolean } | undefined {
  const payee = last?.type === 'SPENDING' ? last.query?.subject : last?.payee;
  if (!last || payee === undefined || (last.type === 'TRANSFER' && toOwnAccount(last))) return undefined;
  const tokens = tokenize(payee);
  const isBill = last.type === 'BILLS_DUE' || (last.type === 'SPENDING' && billerIn(tokens) !== undefined);
  const isPerson =
    last.type === 'TRANSFER' ||
    last.type === 'PAYEE_ADD' ||
    (last.type === 'SPENDING' && !isBill && tokens.some(isProperName));
  return isBill || isPerson ? { payee, isPerson } : undefined;
}

/** "Send him 2,500" goes to the person who was last paid or asked about, and "pay it" to the bill that was asked about. */
export function withLastPayee(request: Request, last: Request | undefined): Request {
  const party = partyOf(last);
  if (!party || request.payee !== undefined || request.type !== (party.isPerson ? 'TRANSFER' : 'BILL_PAY'))
    return request;
  return kindNamed(party.payee) === 'card' ? { ...request, type: 'CARD_PAY' } : { ...request, payee: party.payee };
}

/** With one other choice, that one. With more, or none on record, the value is cleared so that the task asks. */
export function theOther(last: Task | undefined, pick: LastPick | undefined): FollowUp {
  const own = pick?.taskId === last?.id ? pick : undefined;
  if (!last || (!own && last.request.payee === undefined))
    return { kind: 'say', text: t`I do not know which one you mean. Tell me its name.` };
  if (workflowFor(last.request).change && (last.state === 'COMPLETED' || last.state === 'UNCONFIRMED')) {
    const text = t`The bank already has “${last.title}”, and I cannot take it back. If it was a mistake, call your bank at once. To pay someone else, tell me their name.`;
    return { kind: 'say', text };
  }
  const slot = own?.slot ?? 'payee';
  const [only, another] = own?.others ?? [];
  const change = {
    ...(slot === 'payee' && { connection: undefined, accountNumber: undefined }),
    [slot]: undefined,
    ...(!another && only),
  };
  return UNFINISHED.includes(last.state)
    ? { kind: 'change', change }
    : { kind: 'start', request: { ...last.request, ...change } };
}
