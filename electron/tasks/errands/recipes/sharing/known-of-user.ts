// What the store knows of the user, none of which may be in an exported profile whatever they tick.
import { modeSchema } from '../../../../../shared/banks/mode.ts';
import type { Site } from '../../../../../shared/banks/sites.ts';
import { leadingName } from '../../../../../shared/text/names.ts';
import { isOwnAccount } from '../../../../bank/find/shapes.ts';
import { attemptSchema } from '../../../../payment/attempt.ts';
import type { Store } from '../../../../store/store.ts';
import { listedBills } from '../../../memory/listed-bills.ts';
import { savedAnswers } from '../../../memory/site-memory.ts';
import { recipesAt } from '../recipe.ts';

const EVER = new Date(0).toISOString();
/** How far back to read stored snapshots of the bank's records. Each one lists every payee and account again. */
const RECORDS_MS = 90 * 24 * 3_600_000;

export interface KnownOfUser {
  /** Of people and firms. One is private even if it is made of common words. */
  names: string[];
  /** Anything else that they have said or chosen. Its uncommon words are private. */
  values: string[];
}

function present(texts: (string | undefined)[]): string[] {
  return [...new Set(texts)].filter((text) => text !== undefined);
}

export function knownOfUser(store: Store, site: Site): KnownOfUser {
  const { mode } = site;
  const requests = [...store.tasks.since(mode, EVER), ...store.schedules.all()].map(({ request }) => request);
  const attempts = [
    ...store.attempts.outlinesSince(mode, EVER),
    ...store.attempts.since(mode, new Date(Date.now() - RECORDS_MS).toISOString()),
  ].flatMap(({ body }) => attemptSchema.safeParse(body).data ?? []);
  const accounts = modeSchema.options.flatMap((each) => store.accounts.all(each));
  const answers = savedAnswers(store, site);

  const parties = present([
    // What a bill is called may be only its kind, such as "credit card".
    ...requests.map(({ type, payee }) => (type === 'TRANSFER' || type === 'PAYEE_ADD' ? payee : undefined)),
    ...attempts.flatMap(({ figures, before }) => [figures.payee, ...(before?.payees ?? [])]),
    ...recipesAt(store, site).map(({ only }) => only),
    ...(listedBills(store, site)?.bills ?? []).map(({ biller }) => biller),
  ]);
  const holders = present(accounts.flatMap(({ holder, owner }) => [holder, owner]));
  return {
    names: [
      ...parties.filter((party) => !isOwnAccount(party)).map(leadingName),
      ...holders.flatMap((holder) => holder.split(/\s+/).filter((word) => word.length > 2)),
    ],
    values: present([
      ...parties,
      ...accounts.map(({ name }) => name),
      ...requests.flatMap(({ payee, connection, source, note, value, extras = {} }) => [
        ...[payee, connection, source, note, value],
        ...Object.values(extras),
      ]),
      ...attempts.flatMap(({ figures, before }) => [
        ...Object.values(figures).filter((figure) => typeof figure === 'string'),
        ...(before?.names ?? []),
        before?.value,
      ]),
      ...Object.entries(answers).flatMap(([subject, given]) => [subject, ...Object.values(given)]),
      ...recipesAt(store, site).flatMap(({ steps }) =>
        steps.map((step) => (step.do === 'key' ? undefined : step.text)),
      ),
    ]),
  };
}
