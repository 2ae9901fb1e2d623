import type { Review } from '../../shared/tasks/approval.ts';
import type { Request, RequestType, Slot } from '../../shared/tasks/requests.ts';
import type { SetUpPart } from '../../shared/banks/set-up.ts';
import type { Settings } from '../../shared/app/settings.ts';
import type { FieldMeaning, PageMeaning, SwitchMeaning } from '../bank/find/vocabulary.ts';
import type { Figures } from '../payment/figures.ts';

export type ChosenSlot = 'payee' | 'connection' | 'source';

/** A step states a meaning, never a site's selector. */
export type Step =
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
  /** The Conscious Pause, the commit and the receipt. */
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
  /** Answers a question from the bank's history, its payees or its gold page. */
  | { do: 'answer'; from: 'history' | 'payees' | 'gold' }
  | { do: 'report'; listing: 'accounts' | 'bills' | 'history' };

/** An edge, or several of which the first that applies is taken. */
type Next = string | { to: string; when?: (request: Request) => boolean }[];

export type Node = Step & { next?: Next };

/** What a workflow that does something irreversible says about it. */
export interface Change {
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

export interface Workflow {
  type: RequestType;
  /** Where one type has several workflows: whether this is the one. */
  serves?: (request: Request) => boolean;
  title: (request: Request) => string;
  /** What must be known before the bank is touched, in the order of asking. */
  needs?: Slot[];
  /** The first is the start. */
  nodes: Record<string, Node>;
  change?: Change;
}

export function nextNode(node: Node, request: Request): string | undefined {
  return typeof node.next === 'object' ? node.next.find(({ when }) => when?.(request) ?? true)?.to : node.next;
}

export function takesAmount(workflow: Workflow): boolean {
  return Object.values(workflow.nodes).some((node) => node.do === 'amount');
}
