import { readAmount } from './amounts.ts';
import { billerName } from './biller-names.ts';
import { findNames } from './names.ts';
import { consistsOf, findAll, has, type Phrases, phrases, skip, startsAt, type Tokens, without } from './phrases.ts';
import * as banking from './vocabulary/banking.ts';
import * as grammar from './vocabulary/grammar.ts';

export interface BillMark {
  payee: string;
  mark: 'paid' | 'autopay' | 'none';
}

const AUTOPAY =
  phrases(`autopay|autodebit|autopaid|nach|ecs|automatically, auto pay|debit|payment|paid|debited|deducted,
  standing instruction|order, direct debit, e mandate, automatic payment|payments`);
const MARK = phrases('mark|flag|tick|note|record|consider|treat');
const UNMARK = phrases('unmark|unflag|untick, remove|clear|drop ... mark|flag');
const PAID = phrases('paid|settled|cleared|recharged|done, taken care of');
const UNPAID = phrases('unpaid|due|pending, not paid');
/** Tells how things stand, where "put Jio on autopay" and "cancel autopay" ask for a change. */
const STATED = phrases('is|are|isnt|arent|has|have|ive|gets|get|goes|pays|already|enabled|turned|switched|activated');
const ENDED = phrases('not|isnt|arent|off|cancelled|canceled|stopped|disabled|removed|ended|anymore, no longer|more');
const DID_END = phrases('i|we|ive have? cancelled|canceled|stopped|disabled|removed|took|ended');
const DID_START = phrases('i|we|ive have? already|just? set|put|setup');
const CHANNEL = 'cash|cheque|check|upi|gpay|phonepe|paytm|cred|bhim|amazon|google|card|app|website|site|counter|bank';
const ELSEWHERE = phrases(`elsewhere|already|myself|separately|offline|outside|directly|manually, somewhere else,
  by|in|with|via|through|using|on|at|from|over the|their|my|its|another|a? other|different? ${CHANNEL} pay|app|account?,
  in person, at the shop|office|store`);
const SOMEONE_ELSE = phrases(
  'wife|husband|dad|father|mom|mum|mother|son|daughter|brother|sister|office|company ... paid',
);
const AROUND =
  phrases(`i|we|ive|it|its|as|on|for|to|of|by|via|through|from|with|under|up|been|bill|the|my|our|a|an|fyi|that,
  set|setup|put|took|active|bank|debited|deducted|mark|flag|btw|yesterday|earlier|premium|payment|any|longer,
  this|every|each month|week|months|morning, last night`);
const KNOWN = [AUTOPAY, MARK, PAID, UNPAID, STATED, ENDED, ELSEWHERE, AROUND, grammar.FILLER, grammar.LEAD_IN];
const REMOVING = phrases('unmark|unflag|untick|remove|clear|drop');
const PAYER = phrases('wife|husband|dad|father|mom|mum|mother|son|daughter|brother|sister|office|company');

function markIn(tokens: Tokens, marks: boolean): BillMark['mark'] | undefined {
  const says = (list: Phrases): boolean => has(tokens, list);
  if (says(UNMARK)) return 'none';
  if (says(AUTOPAY)) {
    if (!marks && ![STATED, DID_END, DID_START].some(says)) return undefined;
    return says(ENDED) ? 'none' : 'autopay';
  }
  if (marks && says(UNPAID)) return 'none';
  if (!says(PAID) || says(ENDED) || says(UNPAID)) return undefined;
  return marks || says(ELSEWHERE) || says(SOMEONE_ELSE) ? 'paid' : undefined;
}

/** Reads a statement that one bill is seen to in some other way. Nothing else may be in the message. */
export function readBillMark(tokens: Tokens): BillMark | undefined {
  const start = skip(tokens, 0, grammar.FILLER, grammar.MODAL_YOU, grammar.LEAD_IN);
  const marks = startsAt(tokens, start, MARK) || startsAt(tokens, start, UNMARK);
  const mark = markIn(tokens, marks);
  const opensQuestion = startsAt(tokens, start, grammar.AUXILIARY) || tokens.some(({ text }) => text === '?');
  if (!mark || (!marks && opensQuestion)) return undefined;

  const lists = [...KNOWN, ...(marks ? [REMOVING] : []), ...(has(tokens, SOMEONE_ELSE) ? [PAYER] : [])];
  const { rest: words } = readAmount(tokens, false);
  const rest = without(
    words,
    lists.flatMap((list) => findAll(words, list)),
  );
  const [span, ...others] = findNames(rest);
  if (!span || others.length > 0 || !consistsOf(without(rest, [span]))) return undefined;
  const name = rest.slice(span.from, span.to);
  const isBill = marks || has(tokens, AUTOPAY) || has(tokens, banking.BILL);
  const { text, match } = billerName(name, isBill);
  // "I already paid Rahul" is about no bill.
  return (isBill || match !== 'unknown') && !has(name, grammar.SEQUENCE) ? { payee: text, mark } : undefined;
}
