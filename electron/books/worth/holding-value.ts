// An imported holding's value: its units, at the last price that a statement, a purchase or the user gave.
import { t } from '../../../shared/language.ts';
import { addDays } from '../../../shared/dates.ts';
import type { HoldingFlow } from '../../../shared/books/holdings-statement.ts';
import type { TypedFlow, ItemNote, TypedValue } from '../../../shared/books/worth.ts';
import { sumAmounts, sumBy } from '../../../shared/sums.ts';
import { nearlyEqual, UNITS_TOLERANCE, type MergedHolding, type Position } from './holdings.ts';
import { byDate, lastUpTo, type Performance, type Tracked, type Valuation } from './tracked.ts';

function flowText({ kind, units }: HoldingFlow): string {
  const name = {
    buy: t`Bought`,
    sell: t`Sold`,
    dividend: t`Dividend`,
    switch: t`Switched`,
    units: t`Units changed`,
    charge: t`Duty or tax`,
  }[kind];
  return units ? t`${name}, ${Math.abs(Number(units.toFixed(4)))} units` : name;
}

interface State extends Valuation {
  date: string;
  units: number;
}

function unitsIn(flows: HoldingFlow[]): number {
  return sumBy(flows, ({ units = 0 }) => units);
}

/** Each figure is rounded, so a long list of them may be a little out. */
function slackFor(flows: HoldingFlow[]): number {
  return UNITS_TOLERANCE * (1 + Math.sqrt(flows.length));
}

/** In paise. */
function priceOf({ price, units, ...event }: HoldingFlow | Position): number | undefined {
  const sum = 'amountMinor' in event ? event.amountMinor : (event.valueMinor ?? event.costMinor);
  return price === undefined ? (sum && units ? Math.abs(sum / units) : undefined) : price * 100;
}

/** What was held before its first statement or flow. */
function openingOf({ positions, flows }: MergedHolding): State {
  const [first] = positions;
  const events = [...flows, ...positions].sort(byDate);
  const earlier = flows.filter(({ date }) => !first || date <= first.date);
  const start = { date: '', asOf: events[0]?.date ?? '', basis: 'assumed' as const };
  if (first && (first.units === undefined || !earlier.some(({ units }) => units))) {
    const paid = 0 - sumAmounts(earlier);
    const allListed = paid > 0 && nearlyEqual(first.costMinor ?? paid, paid);
    const value = first.valueMinor ?? (first.units ?? 0) * (priceOf(first) ?? 0);
    return { ...start, units: first.units ?? 0, valueMinor: allListed ? 0 : Math.max(0, Math.round(value - paid)) };
  }
  let [held, lowest] = [0, 0];
  for (const { units = 0 } of earlier.toSorted((a, b) => byDate(a, b) || (b.units ?? 0) - (a.units ?? 0)))
    lowest = Math.min(lowest, (held += units));
  const found = first?.units === undefined ? 0 - lowest : first.units - held;
  const units = found > slackFor(earlier) ? found : 0;
  return { ...start, units, valueMinor: Math.round(units * (events.map(priceOf).find(Boolean) ?? 0)) };
}

function afterFlow(state: State, flow: HoldingFlow): State {
  const { date, kind, amountMinor } = flow;
  if (!flow.units) {
    if (kind === 'charge' || kind === 'dividend') return state;
    return { ...state, date, asOf: date, valueMinor: Math.max(0, state.valueMinor - amountMinor), basis: 'carried' };
  }
  const units = state.units + flow.units > UNITS_TOLERANCE ? state.units + flow.units : 0;
  const price = priceOf(flow);
  // A bonus or a split divides the same value among more units.
  if (price === undefined) return { ...state, date, units, valueMinor: units === 0 ? 0 : state.valueMinor };
  return { date, units, valueMinor: Math.round(units * price), asOf: date, basis: 'carried' };
}

function afterPosition(state: State, position: Position): State {
  const { date, valuedOn: asOf, units = state.units, valueMinor, price, costMinor = 0 } = position;
  if (valueMinor !== undefined) return { date, units, valueMinor, asOf, basis: 'stated' };
  if (price !== undefined || units === 0)
    return { date, units, valueMinor: Math.round(units * (price ?? 0) * 100), asOf, basis: 'stated' };
  if (state.units === 0 || state.basis === 'assumed')
    return { date, units, valueMinor: costMinor, asOf, basis: 'cost' };
  return { ...state, date, units, valueMinor: Math.round((state.valueMinor * units) / state.units) };
}

function statesOf(holding: MergedHolding, opening: State, typed: TypedValue[]): State[] {
  const stated = [...holding.positions, ...typed.map((value): Position => ({ ...value, valuedOn: value.date }))];
  // A day's purchases come before its sales, and a stated value is that of its end.
  const events = [...holding.flows.toSorted((a, b) => (b.units ?? 0) - (a.units ?? 0)), ...stated].sort(byDate);
  let state = opening;
  return events.map((event) => (state = 'kind' in event ? afterFlow(state, event) : afterPosition(state, event)));
}

/** Whether its flows explain every statement's units, from nothing. */
function isFullyItemised({ positions, flows }: MergedHolding, opening: State): boolean {
  if (opening.valueMinor > 0 || flows.length === 0) return false;
  if (!flows.some(({ units }) => units)) return true;
  return positions.every(({ date, units }) => {
    const upTo = flows.filter((flow) => flow.date <= date);
    return units === undefined || Math.abs(units - unitsIn(upTo)) <= slackFor(upTo);
  });
}

/** The days on which it has a value that no listed payment explains. */
function statedWhole(holding: MergedHolding, opening: State): string[] {
  const { kind, positions, flows, itemised } = holding;
  // Shares and provident funds are paid through a broker or an employer, so no purchase matches a bank's row.
  if (kind !== 'fund') return [...positions, ...flows].map(({ date }) => date);
  const isItemised = (date: string): boolean => itemised.some(({ from, to }) => from <= date && date <= to);
  const summaries = positions.filter(({ date, units }) => units !== 0 && !isItemised(date)).map(({ date }) => date);
  const openings = itemised.flatMap(({ from }, index) => {
    const eve = addDays(from, -1);
    const isFirst = itemised.every((other, at) => at === index || other.from >= from);
    return !isItemised(eve) && (!isFirst || opening.valueMinor > 0) ? eve : [];
  });
  return [...summaries, ...openings];
}

/** A purchase with its stamp duty is one payment, and a switch passes through no bank. */
function movementsOf({ kind, flows }: MergedHolding): TypedFlow[] {
  return kind === 'fund' ? flows.filter((flow) => flow.kind === 'buy' || flow.kind === 'sell') : [];
}

export function trackHolding(holding: MergedHolding, owner: string, note: ItemNote = {}): Tracked {
  const { keys, name, kind, flows, positions } = holding;
  const typed = note.values ?? [];
  const opening = openingOf(holding);
  const states = statesOf(holding, opening, typed);
  const on = (date: string): State => lastUpTo(states, date) ?? opening;

  function performance(today: string): Performance | undefined {
    const { valueMinor, asOf } = on(today);
    const upTo = flows.filter(({ date }) => date <= today);
    if (isFullyItemised(holding, opening))
      return { flows: upTo, investedMinor: 0 - sumAmounts(upTo), valueMinor, asOf };
    const last = lastUpTo(positions, today);
    if (!last?.costMinor || upTo.some(({ date }) => date > last.date)) return undefined;
    return { investedMinor: last.costMinor, valueMinor, asOf };
  }

  return {
    head: { key: keys[0] ?? '', name, kind, owner: note.owner ?? owner, from: 'holding', currency: 'INR' },
    counted: note.counted ?? true,
    addedAt: holding.addedAt,
    since: opening.asOf,
    on,
    movements: movementsOf(holding),
    statedWhole: [...statedWhole(holding, opening), ...typed.map(({ date }) => date)],
    performance,
    detail: (today) => ({
      values: typed,
      units: on(today).units || undefined,
      identifiers: [
        holding.folio && (kind === 'fund' ? t`Folio ${holding.folio}` : t`Account ${holding.folio}`),
        holding.isin,
      ]
        .filter(Boolean)
        .join(' · '),
      flows: flows.map((flow) => ({ date: flow.date, amountMinor: flow.amountMinor, note: flowText(flow) })),
    }),
  };
}
