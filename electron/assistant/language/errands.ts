import type { Request } from '../../../shared/requests.ts';
import { readAmount } from './amounts.ts';
import { findAll, follows, has, matchAt, phrases, skip, startsAt, type Tokens, typed } from './phrases.ts';
import { isConditional, isForLater, type Objection } from './stance.ts';
import * as grammar from './vocabulary/grammar.ts';

/** Things at a bank that take a sum. */
const FUNDED = phrases(`fd|fds|rd|ppf|fastag|dd|cd, fixed|recurring|term|time deposit|deposits, demand draft`);
const SERVICE = phrases(`chequebook|checkbook|cheque|cheques|checks|nominee|nomination|locker|certificate|alerts,
  cheque|check book|books, debit|atm card, my|the|a credit? card, form 16|16a|15g|15h, card limit, e statement|statements`);
const DOCUMENT = phrases(`statement|statements|passbook|estatement|transactions|receipt`);
const FETCH = phrases(`download|export|save|email|mail`);
const DO =
  phrases(`order|request|reorder|open|book|create|start|make|get|issue|block|unblock|freeze|unfreeze|lock|unlock,
  activate|deactivate|enable|disable|stop|close|break|renew|register|add|set|change|update|replace|recharge|raise|lower,
  download, apply for, turn|switch on|off, top up`);
const LOOK = phrases(`show|list|view|find|check`);
const WANT = phrases(`i|we need|want|require a|an|new|another|more|some`);
const HAS_WORKFLOW = phrases(`payment|payments|bill|bills|payee|beneficiary|reminder|list|paid|balance|due`);
const BEFORE_AMOUNT = phrases(`of|for|with|worth|to`);
const COUNTED = phrases(`leaves|leaf|pages|years|year|months|month|days|day|yr|yrs`);

/** Reads a request for something at the bank that has no workflow. The goal keeps the user's words, less the amount. */
export function readErrand(clause: Tokens): { requests: Request[]; objection?: Objection } | undefined {
  const start = skip(clause, 0, grammar.FILLER, grammar.MODAL_YOU, grammar.LEAD_IN);
  const tokens = clause.slice(start, clause.findLastIndex(({ kind }) => kind !== 'mark') + 1);
  const opening = matchAt(tokens, 0, DO) ?? matchAt(tokens, 0, WANT);
  const funded = has(tokens, FUNDED);
  const asks =
    (opening !== undefined && (funded || has(tokens, SERVICE))) ||
    (startsAt(tokens, 0, FETCH) && has(tokens, DOCUMENT)) ||
    (startsAt(tokens, 0, LOOK) && funded);
  if (!asks || has(tokens.slice(1), HAS_WORKFLOW)) return undefined;

  const figures = readAmount(tokens, false).figures.filter(
    ({ to, marked }) => marked || (funded && !startsAt(tokens, to, COUNTED)),
  );
  const [figure, another] = figures;
  const amount = another ? undefined : figure?.amount;
  const from = figure && follows(tokens, figure.from, BEFORE_AMOUNT) ? figure.from - 1 : figure?.from;
  const words = amount && figure ? [...tokens.slice(0, from), ...tokens.slice(figure.to)] : tokens;
  const courtesy = findAll(words, grammar.COURTESY).find(({ to }) => to === words.length);
  const goal = typed(words.slice(0, courtesy?.from)).replace(/[\s,]+$/, '');
  const requests: Request[] = [
    { type: 'ERRAND', goal: goal.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase()), amount },
  ];
  if (isConditional(tokens)) return { requests, objection: 'unsupported' };
  // A statement's period and a deposit's term are dates too.
  return { requests, objection: !funded && !has(tokens, DOCUMENT) && isForLater(tokens) ? 'recurring' : undefined };
}
