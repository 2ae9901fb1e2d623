import type { Request } from '../../../shared/requests.ts';
import { consistsOf, findAll, has, phrases, type Tokens } from './phrases.ts';
import * as banking from './vocabulary/banking.ts';
import * as grammar from './vocabulary/grammar.ts';

const RECORDS = 'transactions|transaction|txns|history|statements|passbook|activity';
const SYNCS = phrases(`sync|synch|resync|synchronise|synchronize|syncing, re sync,
  import|refresh|update|reload|load ... ${RECORDS}|books|spending|expenses,
  import|refresh ... accounts|data|everything, fetch|pull|copy|get|bring ... from ... bank,
  fetch|pull|copy|get|download|grab all|new|my? new|all ${RECORDS}, fetch|pull in|down? my|our|the? bank? transactions $,
  bring|get ... up to date`);
const OF_THE_BOOKS = phrases(
  `${RECORDS}|books|spending|expenses|accounts|data|everything, sync|synch|resync|synchronise|synchronize`,
);
/** Nothing else may be said, so that "sync my calendar" and "import duty" are no requests. */
const WORDS = phrases(
  `${RECORDS}|books|spending|expenses|account|accounts|data|everything|bank|banks|statement|finpilot|money|finances,
  sync|synch|resync|synchronise|synchronize|syncing|re|import|refresh|update|reload|load|fetch|pull|copy|get|bring|download|grab,
  all|new|latest|recent|from|with|into|in|down|up|to|date|again|now|it|run|do|start|a|the|my|our|this|of|me|for`,
);

/** Reads a request to copy the bank's history into the books. */
export function readSync(tokens: Tokens): Request | undefined {
  if (!has(tokens, SYNCS) || !has(tokens, OF_THE_BOOKS)) return undefined;
  const around = [grammar.FILLER, grammar.LEAD_IN, grammar.MODAL_YOU, banking.OWN_ACCOUNT, banking.CARD];
  if (!consistsOf(tokens, WORDS, ...around)) return undefined;
  const named = [banking.OWN_ACCOUNT, banking.CARD].flatMap((list) => findAll(tokens, list));
  const [only, another] = named.map(({ from, to }) =>
    tokens
      .slice(from, to)
      .map(({ word }) => word)
      .join(' '),
  );
  return { type: 'SYNC', source: another === undefined ? only : undefined };
}
