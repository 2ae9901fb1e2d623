// A fund's or a broker's file between its reading and its saving.
import { localDate } from '../../../shared/dates.ts';
import type {
  HoldingsChoices,
  HoldingsEffect,
  HoldingsPreview,
  HoldingsReading,
} from '../../../shared/books/holdings-files.ts';
import { t } from '../../../shared/language.ts';
import { minor, type Minor } from '../../../shared/money.ts';
import type { HoldingsNews, HoldingsStatement, StatedHolding } from '../../../shared/books/holdings-statement.ts';
import type { Store } from '../../store/store.ts';
import type { Books } from '../books.ts';
import { sumOf } from '../formats/holdings/figures.ts';
import { ISSUERS } from '../formats/holdings/vocabulary.ts';
import { HoldingsImports } from '../worth/holdings-imports.ts';
import { readHoldings, UNITS_TOLERANCE, type MergedHolding } from '../worth/holdings.ts';

const total = (sums: (number | undefined)[]): Minor => minor(sums.reduce<number>((sum, each) => sum + (each ?? 0), 0));

function previewed({ name, folio, flows, price, ...stated }: StatedHolding): HoldingsPreview['holdings'][number] {
  const units = stated.units ?? sumOf(flows.map((flow) => flow.units));
  const atPrice = price === undefined ? undefined : minor(Math.round(Math.max(0, units) * price * 100));
  return { name, folio, units, valueMinor: stated.valueMinor ?? atPrice, transactions: flows.length };
}

export function holdingsPreviewOf({ file, checked, gaps, warnings }: HoldingsReading): HoldingsPreview {
  const { issuer, date, listsAll } = file;
  const holdings = file.holdings.map(previewed);
  const held = file.holdings.filter(({ units }) => units !== 0);
  const flows = file.holdings.flatMap((holding) => holding.flows);
  const dates = flows.map((flow) => flow.date).sort();
  const cash = flows.filter(({ kind }) => kind !== 'switch').map(({ amountMinor }) => amountMinor);
  const [from, to] = [dates[0], dates.at(-1)];
  const [inMinor, outMinor] = [
    total(cash.map((sum) => Math.max(0, 0 - sum))),
    total(cash.map((sum) => Math.max(0, sum))),
  ];
  const holders = file.holdings.map(({ holder = file.holder }) => holder).filter(Boolean);
  const values = holdings.map(({ valueMinor }) => valueMinor);
  return {
    ...{ issuer, date, listsAll, checked, gaps, warnings },
    holders: [...new Map(holders.map((holder) => [holder.toUpperCase(), holder])).values()],
    holdings: holdings.sort((a, b) => (b.valueMinor ?? 0) - (a.valueMinor ?? 0)),
    valueMinor: values.some((value) => value !== undefined) ? total(values) : null,
    costMinor:
      held.length > 0 && held.every(({ costMinor }) => costMinor)
        ? total(held.map(({ costMinor }) => costMinor))
        : null,
    trades: from && to ? { from, to, inMinor, outMinor } : null,
  };
}

function isHeld({ positions, flows }: MergedHolding): boolean {
  const last = positions.at(-1);
  if (last && last.units === undefined && last.valueMinor) return true;
  const later = flows.filter(({ date }) => last?.units === undefined || date > last.date);
  return sumOf([last?.units, ...later.map(({ units }) => units)]) > UNITS_TOLERANCE;
}

/** A file with its name. */
export type NamedReading = HoldingsReading & { source: string };

export class HoldingsFiles {
  readonly #store: Store;
  readonly #imports: HoldingsImports;

  constructor(store: Store, books: Books) {
    this.#store = store;
    this.#imports = new HoldingsImports(store, books);
  }

  /** Takes the choices as they stand, complete or not. */
  async effect(reading: NamedReading, choices: HoldingsChoices): Promise<HoldingsEffect> {
    const { mode } = choices;
    const owner = choices.owner === '' ? undefined : choices.owner;
    const statement = this.#statementOf(reading, choices);
    const after = async (listsAll: boolean): Promise<MergedHolding[]> => {
      const holdings = await readHoldings(this.#store, mode);
      holdings.add({ ...statement, listsAll, owner });
      return holdings.list();
    };
    const [kept, ended] = statement.listsAll ? [await after(false), await after(true)] : [[], []];
    const sold = kept.filter((holding, index) => isHeld(holding) && !isHeld(ended[index] ?? holding));
    const news = await this.#imports.preview(mode, statement, owner);
    return { ...news, sold: sold.map(({ name }) => name), issuers: this.#issuers(choices) };
  }

  /** Throws what the user has still to settle. */
  check({ file, gaps }: HoldingsReading, choices: HoldingsChoices & { anyway: boolean }): void {
    if (gaps.length > 0 && !choices.anyway)
      throw new Error(t`This file does not add up. Check it, or import it anyway.`);
    // Without it, the same share at two brokers would be taken for one holding.
    if (file.issuer === '' && choices.issuer === '') throw new Error(t`Say which broker or platform the file is from.`);
    if (file.date !== undefined) return;
    const { date } = choices;
    if (date === undefined) throw new Error(t`Give the date of its values.`);
    if (date > localDate(new Date())) throw new Error(t`The date of its values cannot be in the future.`);
    if (date < '1950' || file.holdings.some(({ flows }) => flows.some((flow) => flow.date > date))) {
      throw new Error(
        t`The date of its values is too early: it cannot be before its last transaction, or before 1950.`,
      );
    }
  }

  save(reading: NamedReading, choices: HoldingsChoices): Promise<HoldingsNews & { id: number }> {
    return this.#imports.save(choices.mode, this.#statementOf(reading, choices), choices.owner);
  }

  #issuers({ mode }: HoldingsChoices): string[] {
    const used = this.#store.worth.statements.all(mode).map(({ issuer }) => issuer);
    return [...new Set([...used, ...ISSUERS])].filter(Boolean);
  }

  #statementOf({ file, source }: NamedReading, choices: HoldingsChoices): HoldingsStatement {
    const key = (name: string): string => name.toLowerCase().replaceAll(' ', '');
    const typed = this.#issuers(choices).find((issuer) => key(issuer) === key(choices.issuer)) ?? choices.issuer;
    return {
      ...file,
      source,
      issuer: file.issuer === '' ? typed : file.issuer,
      date: file.date ?? choices.date ?? localDate(new Date()),
      listsAll: file.listsAll && choices.listsAll,
    };
  }
}
