// The shape of a file in workflows/. CONTRIBUTING.md says how to add one.
import type { Review } from '../../shared/tasks/approval.ts';
import type { ProfileField, Request, RequestType, Slot } from '../../shared/tasks/requests.ts';
import type { SetUpPart } from '../../shared/banks/set-up.ts';
import type { Settings } from '../../shared/app/settings.ts';
import type { FieldMeaning, PageMeaning, SwitchMeaning } from '../bank/find/vocabulary.ts';
import type { Gold } from '../bank/read/gold.ts';
import type { ListedAccount, BillDue } from '../bank/read/listings.ts';
import type { Figures } from '../payment/figures.ts';
import type { Saying } from './chat.ts';

/** What an `answer` step can read from the bank. Each is plain data, with no handle on the page. */
export interface BankFacts {
  accounts: ListedAccount[];
  /** Unpaid bills, cards' and loans' too, soonest first. */
  bills: BillDue[];
  /** Each as the bank labels it, without the user's own accounts. */
  payees: string[];
  gold: Gold;
  /** The contact details that the bank shows in full. */
  profile: Partial<Record<ProfileField, string>>;
}

/** Reads one kind of fact from the bank, and ends the task with the reply that `say` makes of it. */
export type AnswerStep<From extends keyof BankFacts = keyof BankFacts> = {
  [Each in From]: { do: 'answer'; from: Each; say: (found: BankFacts[Each], request: Request) => Saying };
}[From];

export type ChosenSlot = 'payee' | 'connection' | 'source';

/** A step states a meaning, never a site's selector. */
export type WorkflowStep =
  /** Notes what the bank shows beforehand, so that the outcome can be told afterwards. */
  | { do: 'records-before' }
  | { do: 'reach'; page: PageMeaning }
  /** Reaches a form that takes a UPI id, or else ends the task with a QR for the user's phone. */
  | { do: 'reach-upi' }
  /** Goes on to the transfer that a new payee was added for, if there is one. */
  | { do: 'pay-added' }
  /** Puts the form into a mode, if it has modes. */
  | { do: 'switch'; to: SwitchMeaning; required?: true }
  | { do: 'choose'; slot: ChosenSlot; ask: () => string; otherwise?: string }
  | { do: 'enter'; slot: 'payee' | 'note' | 'value' | 'accountNumber' | 'ifsc'; field: FieldMeaning; optional?: true }
  /** Fills what else this bank's form needs. Where the form goes on to another page, `again` names the node to take there. */
  | { do: 'complete'; again?: string }
  | { do: 'amount' }
  /** Proposes the filled form to the payment kernel, which asks the user, sends it and checks the bank's records. */
  | { do: 'commit' }
  /** A model works the site a step at a time, or its steps from an earlier time are taken again. */
  | { do: 'errand' }
  /** Lists the bills that are due, and pays in one sitting those that are not seen to. */
  | { do: 'pay-all' }
  /** Reads the balance and the payees, and queues what is left of this month's plan. */
  | { do: 'plan-month' }
  /** Reads every account's history into the household's books. */
  | { do: 'sync' }
  /** Checks one thing at a new bank, with the user. */
  | { do: 'set-up'; part: SetUpPart }
  | { do: 'finish-set-up' }
  | AnswerStep
  /** Looks in the bank's history for the transactions that the request describes. */
  | { do: 'search-history' }
  /** Shows a whole list, and offers a lesson if part of it could not be read. */
  | { do: 'report'; listing: 'accounts' | 'bills' | 'history' };

/** An edge, or several of which the first that applies is taken. */
type Next = string | { to: string; when?: (request: Request) => boolean }[];

export type WorkflowNode = WorkflowStep & { next?: Next };

/** What a workflow that does something irreversible says about it. */
export interface WorkflowChange {
  risk: Review['risk'];
  /** What would show that it happened: a row in the history, a detail of the profile, a name among the payees, or only the page that answers. */
  proof: 'debit' | 'credit' | 'detail' | 'payee' | 'page';
  limit?: Exclude<keyof Settings['limits'], 'dailyMinor'>;
  /** Who the money goes to or comes from, where the user does not choose. */
  counterparty?: string;
  labels?: () => Partial<Record<keyof Figures, string>>;
  askIfCoached?: (request: Request) => boolean;
  /** The dialog's one sentence, without its full stop. */
  sentence: (figures: Figures, request: Request) => string;
  /** The receipt's title. */
  done: (figures: Figures, request: Request) => string;
}

/** A workflow is data. It is never handed the page or the kernel, so its `commit` step is its only way to send. */
export interface Workflow {
  /** Stored with each task, so never rename one that has been released. A new one type-checks after `npm run fit`. */
  type: RequestType;
  /** Where one type has several workflows: whether this is the one. */
  serves?: (request: Request) => boolean;
  /** The name of its file in assistant/reading/examples/meanings/. Absent where assistant/reading/ has a special reader. */
  examples?: string;
  /** Tells a language model what the type is for, where its name does not. */
  description?: string;
  /** The values that may be read from the user's sentence. A look-up has no amount. */
  takes?: ('payee' | 'amount' | 'source')[];
  /** What must be known before the bank is touched, in the order of asking. */
  needs?: Slot[];
  /** The values that `finpilot understand` reports as missing. By default, `needs`. */
  required?: Slot[];
  title: (request: Request) => string;
  /** The first is the start. */
  nodes: Record<string, WorkflowNode>;
  /** Absent for a look-up. */
  change?: WorkflowChange;
}

export function nextNode(node: WorkflowNode, request: Request): string | undefined {
  return typeof node.next === 'object' ? node.next.find(({ when }) => when?.(request) ?? true)?.to : node.next;
}

export function takesAmount(workflow: Workflow): boolean {
  return Object.values(workflow.nodes).some((node) => node.do === 'amount');
}
