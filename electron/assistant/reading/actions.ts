import type { Request } from '../../../shared/requests.ts';
import { readNewPayee, readProfileChange } from './details.ts';
import { readAllBills } from './due-bills.ts';
import { readErrand } from './errands.ts';
import { readPayments } from './lists.ts';
import { remarksIn } from './payments.ts';
import { has, type Tokens, without } from './phrases.ts';
import { takeLabelledNote } from './qualifiers.ts';
import { asCommand } from './rephrasing.ts';
import { readRollover } from './rollover.ts';
import { isConditional, isForLater, type Objection, objectionTo } from './stance.ts';
import { verbOf } from './verbs.ts';
import * as banking from './vocabulary/banking.ts';

/** Something irreversible that a clause describes, and why it is not being asked for, if it is not. */
export interface Action {
  requests: Request[];
  objection?: Objection | undefined;
}

function readMoneyAction(clause: Tokens): Action | undefined {
  const tokens = asCommand(clause);
  const verb = verbOf(tokens);
  if (!verb) return undefined;
  const all = readAllBills(tokens, verb);
  const requests = all ? [all.request] : readPayments(tokens, verb);
  if (requests.length === 0) return undefined;
  const spoken = takeLabelledNote(tokens).rest;
  // A remark may tell of an earlier failure without being a complaint, but its "if" or "tomorrow" still counts.
  const objection = objectionTo(without(spoken, remarksIn(spoken, verb)), verb);
  if (objection) return { requests, objection };
  if (isConditional(spoken)) return { requests, objection: 'unsupported' };
  return { requests, objection: isForLater(spoken) ? 'recurring' : all?.objection };
}

export function readAction(tokens: Tokens): Action | undefined {
  const errand = readErrand(tokens);
  if (errand) return errand;
  const payee = readNewPayee(tokens);
  if (payee) return { requests: [payee.request], objection: objectionTo(tokens, payee.verb) };
  const profile = readProfileChange(tokens);
  if (profile && !has(tokens.slice(0, profile.verb.from), banking.MONEY_VERB)) {
    return { requests: profile.requests, objection: objectionTo(tokens.slice(0, profile.valueFrom), profile.verb) };
  }
  const rollover = readRollover(tokens);
  if (!rollover) return readMoneyAction(tokens);
  const objection = objectionTo(tokens, rollover.verb) ?? (rollover.isPartial ? 'unsupported' : undefined);
  return { requests: [rollover.request], objection };
}
