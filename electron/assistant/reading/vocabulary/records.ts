// Questions that are answered from the user's own records.
import { phrases } from '../phrases.ts';

const PAID =
  'pay|paid|send|sent|transfer|transferred|transfered|give|gave|given|recharge|recharged|clear|cleared|settle|settled';
const PAID_FORMS = 'paid|sent|transferred|transfered|recharged|cleared|settled';
const USED_UP =
  'use|used|drop|dropped|blow|put|invest|invested|donate|donated|dropping|paying|waste|burn|burnt|burned|lose|lost';

export const SPEND = phrases(`spend|spent|spending|spends|spendings|expense|expenses|expenditure|expenditures|outgo,
  outgoings|outflow|outflows|splurge|splurged|splurging|overspend|overspent|overspending, shell|shelled|fork|forked out,
  cost|costed|run|ran me|us, set me|us back, my|our ... costs, over budget, money|salary|cash|income|pay ... go|goes|going|went|gone|disappear`);
/** Asks for a sum with no word for spending. */
export const HOW_MUCH_PAID = phrases(`much|what|amount|total ... did|have|had i|we ... ${PAID}|${USED_UP},
  much|amount|total ... i|we|ive have? ${PAID_FORMS}|gave|used|dropped|blew|invested|donated|wasted,
  much|what ... have i|we been paying|sending, much money? went|goes|gone on|to|for|into|towards|toward|out,
  much did|have i|we ... buy|bought|charge|charged, much do i|we usually|normally|typically pay,
  much ... ive been dropping|paying|blowing, whats|what is|was? my|our total for|on|at ... month|week|year,
  much has|have ... gone|cost, much did ... cost, much ... i|we taken|took|withdraw|withdrawn|withdrew, my|our ... total last|this month|week|year, total amount? ${PAID_FORMS}, much was|were ... last month|week|year`);
/** Spending that is still to come, or is not of money. */
export const NOT_SPENT =
  phrases(`can|could|should|will|would|may|shall i|we ... spend, i|we can|could|should|will spend,
  need|have|going|want|able|allowed|left|available to spend, will|would|does ... cost|run me|us, limit|limits|cap,
  points|miles|rewards|calories|pto, much data, spend|spent|spending more|less|some|my|quality|any|enough? time, much|many time|hours|days|minutes,
  spend|spent|spending the|a|my night|day|weekend|life|evening|holidays, how long, expense ratio|report, money does|do? not? go far, spell|mean|meaning|translate`);
/** Adds up the rows of a list. */
export const SUMMED =
  phrases(`sum|add|total up ... purchases|transactions|charges, total|sum of ... purchases|transactions|charges,
  purchases|transactions|charges add|total|come up|to`);
export const BY_TOTAL = phrases('much|total|amount|sum');
export const BREAKDOWN = phrases(`where|breakdown|breakup|categories|category|categorywise|summary|summarise|summarize,
  analysis|analyse|analyze|overview|report|habits|pattern|patterns|biggest|largest|highest|top|most|main|major|split,
  break ... down|up, on what, what ... on $, category wise`);
export const COMPARE =
  phrases(`compare|compared|comparison|comparing|vs|versus|against, more|less|higher|lower ... than,
  spend|spent|spending more|less, gone|going|went up|down, increased|decreased|risen|difference`);
export const COMPARE_FILLER = phrases(
  'compared|comparing|against|increased|decreased|risen|difference|previous|before',
);
export const COMPARE_VERB = phrases('compare|comparison|vs|versus');
/** A period after these is the one to compare against. */
export const THAN = phrases('than|with|to|vs|versus|against');
export const SUBSCRIPTIONS = phrases(`subscriptions|memberships|subscribed, any|which|what subscription,
  recurring|repeating|regular|automatic payments|charges|expenses|debits|spends, auto debits|renewals, autopays`);
/** Something to be done to a subscription, which is no question about it. */
export const ACTING_ON = phrases('cancel|stop|pause|end|start|set|setup|renew|schedule|add|buy|manage|due');
export const WHETHER_PAID = phrases(`did|have|had|didnt|havent i|we already|ever|not|last|just|really? ${PAID},
  did|have i|we make|made|do|done ... payment|recharge|transfer, if|whether i|we|ive have|had? already|ever? ${PAID_FORMS},
  when i|we last? ${PAID_FORMS}, last time i|we ${PAID_FORMS}, did|have i|we miss|missed|forget|forgotten ... pay|payment|bill|emi,
  when was ... last ... payment|recharge|${PAID_FORMS}`);
/** "Is the gas bill paid?", at the start of a question. */
export const WHETHER_IS_PAID = phrases(`is|was|has|have|are|were|did ... ${PAID_FORMS}, if|whether ... ${PAID_FORMS},
  when was|were ... ${PAID_FORMS}`);
export const BEFORE_SUBJECT = phrases('on|at|for|to|in|towards|toward|into|with');
/** Words of the question itself, which name nothing that was paid for. */
export const NO_SUBJECT = phrases(`${PAID}|${USED_UP}|paying|sending|blew|wasted|went|goes|gone|go|going|cost|costs,
  lot|lots|too|many|much|more|less|than|total|sum|amount|money|dollar|dollars|rupees|history|details|figure|average|been,
  already|ever|last|time|times|make|made|done|miss|missed|forget|forgotten|chunk|share|portion|percent|percentage|part,
  budget|taken|took|income|everything|anything|things|stuff|all|exactly|roughly|far|track|tally|add|calculate|let|curious|wondering|bring,
  payment|payments|wise|monthly|weekly|daily|per|day|week|month|year|higher|lower|up|down|break|one|like|got,
  of|from my salary|pay`);
export const GOING_OUT = phrases('going|eating|dining out, going out to eat');
