import { localDate, monthsBetween } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { minor } from '../../../shared/money.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import { countText } from '../../../shared/text.ts';
import { WORTH_LIMITS } from '../../../shared/books/worth-fields.ts';
import {
  assetSchema,
  isDebt,
  typedValuesSchema,
  type Asset,
  type ItemNote,
  type TypedValue,
  type WorthItem,
  type WorthKind,
} from '../../../shared/books/worth.ts';
import type { Store } from '../../store/store.ts';
import type { Books } from '../books.ts';
import { AccountBalance } from './account-balance.ts';
import { mayBeSame } from './duplicates.ts';
import { monthlyInterest } from './loans.ts';
import { Worth } from './net-worth.ts';
import { byDate } from './tracked.ts';

const gone = (): Error => new Error(t`That is no longer in the books.`);

/** What the user types about their assets and debts. Each method throws a sentence for them if it refuses. */
export class WorthEdits {
  readonly #store: Store;
  readonly #books: Books;

  constructor(store: Store, books: Books) {
    this.#store = store;
    this.#books = books;
  }

  /** With an id, it replaces that one. Answers with the item's key. */
  async save(mode: Mode, typed: Asset, id?: number): Promise<string> {
    const { assets } = this.#store.worth;
    const asset = checked(typed);
    let saved = id;
    await this.#books.change(mode, () => {
      const others = assets.all(mode);
      const rival = others.find((other) => other.id !== id && other.payees.some((name) => asset.payees.includes(name)));
      if (rival) throw new Error(t`Those payments already go into ${rival.name}.`);
      if (id !== undefined && !others.some((other) => other.id === id)) throw gone();
      if (id === undefined && others.length >= WORTH_LIMITS.assets)
        throw new Error(t`The books hold at most ${countText(WORTH_LIMITS.assets)} typed assets and debts.`);
      if (id === undefined) saved = assets.add(mode, { ...asset, addedAt: new Date().toISOString() });
      else assets.save(mode, { ...asset, id, addedAt: others.find((other) => other.id === id)?.addedAt });
    });
    return `typed:${String(saved)}`;
  }

  remove(mode: Mode, id: number): Promise<void> {
    return this.#books.change(mode, () => this.#store.worth.assets.remove(mode, id));
  }

  /** Replaces any value that was typed for its date, or for the date `replaces`. */
  setValue(mode: Mode, key: string, value: TypedValue, replaces?: string): Promise<void> {
    return this.#amend(mode, key, ({ kind, from }, values) => {
      if (from === 'payments' || from === 'people') throw new Error(t`Its value comes from your transactions.`);
      checkValue(kind, value);
      return { values: inOrder([...values.filter(({ date }) => date !== replaces), value]) };
    });
  }

  forgetValue(mode: Mode, key: string, date: string): Promise<void> {
    return this.#amend(mode, key, (_, values) => {
      const kept = values.filter((value) => value.date !== date);
      // A loan keeps its rate and EMI when the only balance that states them goes.
      const terms = values.find((value) => value.date === date)?.terms;
      const [first, ...later] = kept;
      return { values: first && terms && !kept.some((value) => value.terms) ? [{ ...first, terms }, ...later] : kept };
    });
  }

  change(mode: Mode, key: string, changes: Omit<ItemNote, 'values'>): Promise<void> {
    return this.#amend(mode, key, () => changes);
  }

  /**
   * Settles whether a typed item is one that was imported since. If it is an account, that takes over its values and a
   * loan's terms. If it is holdings, the typed item is switched off. With no `sameAs`, both stay and nothing is asked again.
   */
  async settleDuplicate(mode: Mode, key: string, sameAs?: string): Promise<void> {
    const worth = new Worth(this.#store, this.#books);
    const { asset: typed } = await worth.detail(mode, key);
    const imported = sameAs === undefined ? undefined : (await worth.detail(mode, sameAs)).item;
    const { book } = await this.#books.snapshot(mode);
    const holding = book.find(({ account }) => account.id === imported?.accountId);
    const balance = holding && (await AccountBalance.of(holding));
    const { accounts, worth: records } = this.#store;
    await this.#books.change(mode, () => {
      const asset = records.assets.all(mode).find(({ id }) => id === typed?.id);
      if (!asset) throw gone();
      if (imported && !mayBeSame(asset, imported)) throw new Error(t`Those two are not of one kind and currency.`);
      const account = accounts.all(mode).find(({ id }) => id === imported?.accountId);
      if (!account || !balance) {
        const addedAt = new Date().toISOString();
        records.assets.save(mode, imported ? { ...asset, counted: false } : { ...asset, addedAt });
        return;
      }
      const typedValues = inOrder([...valuesFor(balance, asset.values), ...(account.typedValues ?? [])]);
      accounts.save({ ...account, owner: account.owner || asset.owner, typedValues });
      records.assets.remove(mode, asset.id);
    });
  }

  /** Applies `edit` to wherever the item is stored: an account, a typed asset, or the note on an imported holding. */
  async #amend(mode: Mode, key: string, edit: (item: WorthItem, values: TypedValue[]) => ItemNote): Promise<void> {
    const shown = await new Worth(this.#store, this.#books).detail(mode, key);
    const { item, asset: typed } = shown;
    const { accounts, worth } = this.#store;
    await this.#books.change(mode, () => {
      const account = accounts.all(mode).find(({ id }) => id === item.accountId);
      const asset = worth.assets.all(mode).find(({ id }) => id === typed?.id);
      if (account) {
        const changes = edit(item, account.typedValues ?? []);
        const { owner = account.owner, counted = account.inPlan, values = account.typedValues } = changes;
        accounts.save({ ...account, owner, inPlan: counted, typedValues: values });
      } else if (asset) {
        const { owner = asset.owner, counted = asset.counted, values = asset.values } = edit(item, asset.values);
        worth.assets.save(mode, { ...asset, ...checked({ ...asset, owner, counted, values }) });
      } else if (typed) throw gone();
      else {
        const note = worth.notes.all(mode).find((other) => other.key === key);
        const before = { counted: note?.counted ?? shown.counted, values: note?.values ?? shown.values };
        const { owner = note?.owner, counted = before.counted, values = before.values } = edit(item, before.values);
        if (note) worth.notes.save(mode, { ...note, owner, counted, values });
        else worth.notes.add(mode, { key, owner, counted, values });
      }
    });
  }
}

/** For the days that they cover, a statement's own balances are better than typed ones. A loan's terms are kept. */
function valuesFor(balance: AccountBalance, values: TypedValue[]): TypedValue[] {
  return values.flatMap((value) => {
    const stated = value.date >= balance.since && value.date <= balance.until ? balance.on(value.date) : null;
    if (!stated) return value;
    return value.terms ? { ...value, valueMinor: minor(stated.valueMinor) } : [];
  });
}

/** Of two for one date, the later in the list stays. */
function inOrder(values: TypedValue[]): TypedValue[] {
  const { data, error } = typedValuesSchema.safeParse([...new Map(values.map((one) => [one.date, one])).values()]);
  if (!data) throw new Error(error.issues[0]?.message);
  return data.sort(byDate);
}

function checkPast(date: string): void {
  if (date > localDate(new Date())) throw new Error(t`That date has not come yet.`);
}

function checkValue(kind: WorthKind, { date, valueMinor, terms }: TypedValue): void {
  checkPast(date);
  // A bank account may be overdrawn, and a card may be in credit.
  if (kind !== 'bank' && kind !== 'card' && (isDebt(kind) ? valueMinor > 0 : valueMinor < 0))
    throw new Error(t`The amount cannot be negative.`);
  if (terms && kind !== 'loan') throw new Error(t`Only a loan has an EMI.`);
  if (terms && terms.emiMinor <= monthlyInterest(0 - valueMinor, terms))
    throw new Error(
      t`That EMI does not cover a month’s interest, so the loan would never end. Check the EMI and the rate.`,
    );
}

function checked(typed: Asset): Asset {
  const { data: asset, error } = assetSchema.safeParse(typed);
  if (!asset) throw new Error(error.issues[0]?.message);
  const { kind, deposit, values, flows, closedOn } = asset;
  for (const value of values) checkValue(kind, value);
  for (const { date } of flows) checkPast(date);
  if (kind === 'fd' || kind === 'rd') {
    if (!deposit) throw new Error(t`Give the deposit’s amount, rate and dates.`);
    if (values.length > 0) throw new Error(t`A deposit’s value follows from its terms. Edit those instead.`);
    checkPast(deposit.openedOn);
    if (deposit.maturesOn <= deposit.openedOn) throw new Error(t`A deposit must mature after the day it was opened.`);
    if (monthsBetween(deposit.openedOn, deposit.maturesOn) > WORTH_LIMITS.depositMonths)
      throw new Error(t`A deposit may run for up to 25 years.`);
    if (deposit.ratePercent > WORTH_LIMITS.depositPercent) throw new Error(t`A deposit’s rate may be up to 25%.`);
  } else if (deposit) throw new Error(t`Only a fixed or a recurring deposit matures.`);
  else if (values.length === 0) throw new Error(t`It needs at least one value. To be rid of it, delete it.`);
  if (isDebt(kind) && flows.length + asset.payees.length > 0) throw new Error(t`For a debt, type its new balance.`);
  const sorted = { ...asset, values: inOrder(values), flows: flows.toSorted(byDate) };
  if (closedOn) checkPast(closedOn);
  if (closedOn && closedOn < (deposit?.openedOn ?? sorted.values.at(-1)?.date ?? ''))
    throw new Error(t`It cannot have been closed before its last value, or before it was opened.`);
  return sorted;
}
