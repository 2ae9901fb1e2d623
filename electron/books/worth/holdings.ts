// The holdings are the union of the statements that were imported, so the same purchase in two of them counts once.
import type { Days } from '../../../shared/books/books.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import type { HoldingFlow, HoldingsStatement, StatedHolding } from '../../../shared/books/holdings-statement.ts';
import type { Store } from '../../store/store.ts';
import { eachInSlices } from '../slices.ts';
import { byDate } from './tracked.ts';

/** Statements give units to three or four decimals. */
export const UNITS_TOLERANCE = 0.002;

/** Words that one statement prints in a scheme's name and another leaves out. */
const FILLER = new Set(['FUND', 'PLAN', 'OPTION', 'SCHEME', 'THE', 'LTD', 'LIMITED', 'REGULAR', 'NON', 'DEMAT']);

/** What one statement says is held on its date. */
export interface Position extends Pick<StatedHolding, 'units' | 'price' | 'valueMinor' | 'costMinor'> {
  date: string;
  valuedOn: string;
}

export interface MergedHolding extends Pick<StatedHolding, 'name' | 'kind' | 'isin' | 'folio'> {
  /** One for each way in which a statement has named it. The first is its key. */
  keys: string[];
  names: Set<string>;
  issuers: Set<string>;
  holder: string;
  /** As chosen when it was imported. */
  owner?: string;
  addedAt?: string;
  /** Both are oldest first. */
  positions: Position[];
  flows: HoldingFlow[];
  /** The days for which a statement lists every flow. */
  itemised: Days[];
}

type Statement = HoldingsStatement & { owner?: string; at?: string };

function wordsIn(name: string): string[] {
  return name.toUpperCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

function nameKey(name: string): string {
  const words = wordsIn(name.replace(/\((?:formerly|erstwhile)[^)]*\)/gi, '')).filter((word) => !FILLER.has(word));
  return [...new Set(words)].sort().join(' ');
}

/** "1234567 / 89" and "1234567" are one folio. */
function folioKey(folio = ''): string {
  return wordsIn(folio.split('/')[0] ?? '')
    .join('')
    .replace(/^0+/, '');
}

/** Whether all the words of one name are in the other, as "Asha" is in "MRS ASHA RAO". */
export function sameName(a: string, b: string): boolean {
  const [shorter = [], longer = []] = [wordsIn(a), wordsIn(b)].sort((x, y) => x.length - y.length);
  return shorter.every((word) => longer.includes(word));
}

/** One statement shows a purchase with its stamp duty, and another without. */
export function nearlyEqual(a: number, b: number): boolean {
  return Math.sign(a) === Math.sign(b) && Math.abs(a - b) <= Math.max(100, Math.abs(a) * 0.0001);
}

function sameFlow(a: HoldingFlow, b: HoldingFlow): boolean {
  if (a.date !== b.date || (a.kind === 'charge') !== (b.kind === 'charge')) return false;
  if (a.units && b.units) return Math.abs(a.units - b.units) <= UNITS_TOLERANCE;
  return nearlyEqual(a.amountMinor, b.amountMinor);
}

/** Two equal purchases of one day in one statement are two. Each flow that is known accounts for one. */
function newFlows(known: HoldingFlow[], stated: HoldingFlow[]): HoldingFlow[] {
  const byDate = Map.groupBy(known, ({ date }) => date);
  return stated.filter((flow) => {
    const sameDay = byDate.get(flow.date) ?? [];
    const at = sameDay.findIndex((other) => sameFlow(other, flow));
    if (at >= 0) sameDay.splice(at, 1);
    return at < 0;
  });
}

/** How sure it is that they are one holding: 0 for not at all. */
function likeness(known: MergedHolding, stated: StatedHolding, name: string, statement: Statement): number {
  const sameSecurity = known.isin && stated.isin ? known.isin === stated.isin : known.names.has(name);
  const sharesFlow = (): boolean => newFlows(known.flows, stated.flows).length < stated.flows.length;
  const sharesUnits = (): boolean =>
    known.positions.some(({ units }) => units && Math.abs(units - (stated.units ?? 0)) <= UNITS_TOLERANCE);
  const [folio, otherFolio] = [folioKey(known.folio), folioKey(stated.folio)];
  if (folio && folio === otherFolio) {
    if (sameSecurity) return 4;
    // A scheme that was renamed, or that a platform names in its own way.
    const mayBeRenamed = stated.kind === 'fund' && !(known.isin && stated.isin);
    const hasUnits = stated.flows.some(({ units }) => units);
    return mayBeRenamed && (sharesUnits() || (hasUnits && sharesFlow())) ? 2 : 0;
  }
  if (!sameSecurity || (folio && otherFolio) || !sameName(known.holder, stated.holder ?? statement.holder)) return 0;
  if (known.owner && statement.owner && known.owner !== statement.owner) return 0;
  if (known.issuers.has(statement.issuer)) return 3;
  return sharesUnits() || sharesFlow() ? 1 : 0;
}

/** Lines of one statement that are the same holding, such as a broker's lots, are added up. */
function withLotsJoined(holdings: StatedHolding[]): StatedHolding[] {
  const lots = Map.groupBy(holdings, ({ folio, isin, name, holder }) => [folio, isin ?? name, holder].join('|'));
  const plus = (a?: number, b?: number): number | undefined => (a === undefined || b === undefined ? (a ?? b) : a + b);
  return [...lots.values()].map((same) =>
    same.reduce((sum, lot) => ({
      ...sum,
      units: plus(sum.units, lot.units),
      valueMinor: plus(sum.valueMinor, lot.valueMinor) as StatedHolding['valueMinor'],
      costMinor: plus(sum.costMinor, lot.costMinor) as StatedHolding['costMinor'],
      flows: [...sum.flows, ...lot.flows],
    })),
  );
}

/** Takes statements in the order of their import. */
export class Holdings {
  readonly #all: MergedHolding[] = [];
  readonly #complete: { statement: Statement; listed: Set<MergedHolding> }[] = [];

  /** Says how many holdings and flows the statement has, and how many of them were new. */
  add(statement: Statement): { holdings: number; newHoldings: number; flows: number; newFlows: number } {
    const earlier = new Set(this.#all);
    const listed = new Set<MergedHolding>();
    const dates = statement.holdings.flatMap(({ flows }) => flows.map(({ date }) => date));
    const flowsFrom = statement.flowsFrom ?? dates.sort()[0];
    const counts = { holdings: 0, newHoldings: 0, flows: dates.length, newFlows: 0 };
    for (const stated of withLotsJoined(statement.holdings)) {
      const name = nameKey(stated.name);
      let [holding, best]: [MergedHolding | undefined, number] = [undefined, 0];
      for (const known of earlier) {
        const score = likeness(known, stated, name, statement);
        if (score > best) [holding, best] = [known, score];
      }
      counts.holdings += 1;
      if (holding) earlier.delete(holding);
      else counts.newHoldings += 1;
      holding ??= this.#open(stated);
      listed.add(holding);
      counts.newFlows += takeIn(holding, stated, statement);
      if (flowsFrom !== undefined) holding.itemised.push({ from: flowsFrom, to: statement.date });
    }
    if (statement.listsAll) this.#complete.push({ statement, listed });
    return counts;
  }

  /** A holding that a later, complete statement of the same account lacks has no units from that date. */
  list(): MergedHolding[] {
    const taken = new Set<string>();
    return this.#all.map((holding) => {
      const firstSeen = [holding.positions[0]?.date, holding.flows[0]?.date].sort()[0] ?? '';
      const gone = this.#complete
        .filter(({ statement, listed }) => statement.date > firstSeen && isMissing(holding, statement, listed))
        .filter(({ statement }) => !holding.positions.some(({ date }) => date === statement.date))
        .map(({ statement: { date } }): Position => ({ date, valuedOn: date, units: 0 }));
      const keys = holding.keys.map((key) => (taken.has(key) ? `${key}|${taken.size}` : key));
      for (const key of keys) taken.add(key);
      return { ...holding, keys, positions: [...holding.positions, ...gone].sort(byDate) };
    });
  }

  #open({ name, kind }: StatedHolding): MergedHolding {
    const lists = { keys: [], positions: [], flows: [], itemised: [] };
    const holding: MergedHolding = { name, kind, holder: '', names: new Set(), issuers: new Set(), ...lists };
    this.#all.push(holding);
    return holding;
  }
}

function isMissing(holding: MergedHolding, statement: Statement, listed: Set<MergedHolding>): boolean {
  if (listed.has(holding) || !holding.issuers.has(statement.issuer)) return false;
  if (holding.owner && statement.owner && holding.owner !== statement.owner) return false;
  // A broker gives shares and funds in files of their own, and each client's under that client's id.
  const alike = [...listed].filter(({ kind }) => (kind === 'fund') === (holding.kind === 'fund'));
  if (holding.kind !== 'fund' && holding.folio)
    return alike.some(({ folio }) => !folio || folioKey(folio) === folioKey(holding.folio));
  return alike.some(({ holder }) => sameName(holder, holding.holder));
}

/** Answers with the number of flows that were new. */
function takeIn(holding: MergedHolding, stated: StatedHolding, statement: Statement): number {
  const { date, issuer } = statement;
  const { units, price, valueMinor, costMinor, valuedOn = date, holder = statement.holder } = stated;
  const name = nameKey(stated.name);
  const key = `holding:${folioKey(stated.folio) || `${issuer} ${holder}`}|${stated.isin ?? name}`;
  if (!holding.keys.includes(key)) holding.keys.push(key);
  holding.names.add(name);
  holding.issuers.add(issuer);
  holding.addedAt ??= statement.at;
  holding.isin ??= stated.isin;
  holding.folio ??= stated.folio;
  holding.holder ||= holder;
  holding.owner = statement.owner ?? holding.owner;
  if (units !== undefined || valueMinor !== undefined || price !== undefined) {
    const others = holding.positions.filter((position) => position.date !== date);
    holding.positions = [...others, { date, valuedOn, units, price, valueMinor, costMinor }].sort(byDate);
    if (holding.positions.at(-1)?.date === date) holding.name = stated.name;
  }
  const fresh = newFlows(holding.flows, stated.flows);
  holding.flows = [...holding.flows, ...fresh].sort(byDate);
  return fresh.length;
}

export async function readHoldings(store: Store, mode: Mode): Promise<Holdings> {
  const holdings = new Holdings();
  await eachInSlices(store.worth.statements.all(mode), (statement) => holdings.add(statement));
  return holdings;
}
