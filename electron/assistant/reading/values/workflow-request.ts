// Reads the values for a workflow that has no reader of its own: those that it lists in `takes`, and no others.
import { LOOK_UP_TYPES, REQUEST_TYPES, TYPE_OF_EXAMPLES, type Request } from '../../../../shared/tasks/requests.ts';
import type { WorkflowMeaning } from '../meanings.ts';
import type { Tokens } from '../phrases.ts';
import { accountIn, billerIn } from './enquiries.ts';
import { readPayment } from './payments.ts';
import { personIn } from './sought.ts';

export function readWorkflowRequest(tokens: Tokens, meaning: WorkflowMeaning): Request {
  const type = TYPE_OF_EXAMPLES[meaning];
  const { takes } = REQUEST_TYPES[type];
  const { payee, amount, source }: Partial<Request> = LOOK_UP_TYPES.includes(type)
    ? { payee: billerIn(tokens) ?? personIn(tokens), source: accountIn(tokens) }
    : readPayment(tokens, 'transfer');
  return {
    type,
    payee: takes.includes('payee') ? payee : undefined,
    amount: takes.includes('amount') ? amount : undefined,
    source: takes.includes('source') ? source : undefined,
  };
}
