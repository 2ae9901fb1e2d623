// Questions that are answered from the user's own records.
import { phrases } from '../phrases.ts';

const PAID =
  'pay|paid|send|sent|transfer|transferred|transfered|give|gave|given|recharge|recharged|clear|cleared|settle|settled';
const USED_UP =
  'use|used|drop|dropped|blow|put|invest|invested|donate|donated|dropping|paying|waste|burn|burnt|burned|lose|lost';

export const SPEND = phrases(`spend|spent|spending|spends|spendings|expense|expenses|expenditure|expenditures|outgo,
  outgoings|outflow|outflows|splurge|splurged|splurging|overspend|overspent|overspending, shell|shelled|fork|forked out,
  cost|costed|run|ran me|us, set me|us back, my|our ... costs, over budget, money|salary|cash|income|pay ... go|goes|going|went|gone|disappear`);
export const BY_TOTAL = phrases('much|total|amount|sum');
export const BREAKDOWN = phrases(`where|breakdown|breakup|categories|category|categorywise|summary|summarise|summarize,
  analysis|analyse|analyze|overview|report|habits|pattern|patterns|biggest|largest|highest|top|most|main|major|split,
  break ... down|up, on what, what ... on $, category wise`);
export const COMPARE_FILLER = phrases(
  'compared|comparing|against|increased|decreased|risen|difference|previous|before',
);
/** A period after these is the one to compare against. */
export const THAN = phrases('than|with|to|vs|versus|against');
export const BEFORE_SUBJECT = phrases('on|at|for|to|in|towards|toward|into|with');
/** Words of the question itself, which name nothing that was paid for. */
export const NO_SUBJECT = phrases(`${PAID}|${USED_UP}|paying|sending|blew|wasted|went|goes|gone|go|going|cost|costs,
  lot|lots|too|many|much|more|less|than|total|sum|amount|money|dollar|dollars|rupees|history|details|figure|average|been,
  already|ever|last|time|times|make|made|done|miss|missed|forget|forgotten|chunk|share|portion|percent|percentage|part,
  budget|taken|took|income|everything|anything|things|stuff|all|exactly|roughly|far|track|tally|add|calculate|let|curious|wondering|bring,
  payment|payments|wise|monthly|weekly|daily|per|day|week|month|year|higher|lower|up|down|break|one|like|got,
  of|from my salary|pay`);
export const GOING_OUT = phrases('going|eating|dining out, going out to eat');
