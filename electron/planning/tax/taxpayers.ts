import { localDate } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import { peopleOf, type Person } from '../../../shared/plan/earners.ts';
import { BLANK_EARNER } from '../../../shared/plan/inputs.ts';
import type { FinancialState } from '../../../shared/plan/state.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import { taxFiguresSchema, taxYearOn, type TaxFigures, type TaxInput, type TaxYear } from '../../../shared/plan/tax.ts';
import {
  isSameName,
  MAX_TAXPAYERS,
  nameAmong,
  payerNames,
  UNDER_SIXTY,
  YOU,
  type Payer,
  type ProposedClaim,
  type Proposed,
  type TaxSheet,
  type TaxView,
} from '../../../shared/plan/tax-sheets.ts';
import type { Store } from '../../store/store.ts';
import type { Planner } from '../planner.ts';
import { adviseOnTax } from '../specialists/tax.ts';
import { claimsOf } from './claims.ts';
import { namesOnSheets, sheetOf, tidy } from './in-plan.ts';

const INCOMES = [
  'grossSalaryMinor',
  'otherIncomeMinor',
  'depositInterestMinor',
  'dividendsMinor',
  'equityStcgMinor',
  'equityLtcgMinor',
  'letOutRentMinor',
] as const;

export interface Taxpayer extends Payer {
  /** All that is known of their year, even where that holds no income. */
  input: TaxInput;
  /** What their sheets are stored under. */
  savedAs: string;
}

/** Someone of whom nothing is known. */
function stranger(name: string): Person {
  return { ...BLANK_EARNER, name, age: UNDER_SIXTY, retirementAge: 60, takeHomeMinor: 0, lifeCoverMinor: 0 };
}

function yearsBetween(from: TaxYear, to: TaxYear): number {
  return Number(to.slice(0, 4)) - Number(from.slice(0, 4));
}

function taxpayer(
  name: string,
  savedAs: string,
  earner: Person | undefined,
  sheets: TaxSheet[],
  fy: TaxYear,
): Taxpayer {
  const today = localDate(new Date());
  const own = sheets.filter((sheet) => isSameName(sheet.name, savedAs));
  const figures = sheetOf(own, savedAs, fy)?.figures ?? { fy };
  const aged = earner?.age
    ? { fy: taxYearOn(today), age: earner.age }
    : own.find((sheet) => sheet.figures.fy !== fy && sheet.figures.age !== undefined)?.figures;
  const impliedAge = aged?.age === undefined ? null : Math.max(0, aged.age + yearsBetween(aged.fy, fy));
  const person = { ...(earner ?? stranger(name)), name, age: impliedAge ?? UNDER_SIXTY, tax: figures };
  const tax = adviseOnTax(person, today);
  const unstated = adviseOnTax({ ...person, tax: tidy({ ...figures, grossSalaryMinor: undefined }) }, today).input;
  const hasIncome = figures.grossSalaryMinor !== undefined || INCOMES.some((key) => tax.input[key]);
  return {
    name,
    savedAs,
    input: tax.input,
    inPlan: earner !== undefined,
    figures,
    isSaved: own.length > 0,
    impliedAge,
    implied: {
      grossSalaryMinor: unstated.grossSalaryMinor,
      ownEpfMinor: 12 * person.epfMinor,
      ownNpsMinor: 12 * person.npsMinor,
    },
    tax: hasIncome ? { ...tax, estimated: tax.estimated && Boolean(tax.input.grossSalaryMinor) } : null,
  };
}

/** The people of one mode and their sheets. It keeps nothing of its own, so one can be made wherever it is needed. */
export class Taxpayers {
  readonly #store: Store;
  readonly #planner: Planner;
  readonly #mode: Mode;

  /** A `mode` that is no longer the one on show is refused, so that a late save cannot land in the other books. */
  constructor({ store, planner }: { store: Store; planner: Planner }, mode = planner.mode) {
    if (mode !== planner.mode) throw new Error(t`The other books are open now, so nothing was changed.`);
    this.#store = store;
    this.#planner = planner;
    this.#mode = mode;
  }

  /** The plan's earners, then whoever else has a sheet or owns an account. */
  all(fy: TaxYear): Taxpayer[] {
    const state = this.#plan;
    const sheets = this.#store.taxSheets.all(this.#mode);
    const people = state ? peopleOf(state.inputs) : [];
    const [names, saved] = state ? [payerNames(state.inputs.household), namesOnSheets(state, sheets)] : [[], []];
    const listed = names.map((name, at) => taxpayer(name, saved[at] ?? name, people[at], sheets, fy));
    const add = (name: string): number => listed.push(taxpayer(name, name, undefined, sheets, fy));
    for (const { name } of sheets) if (!listed.some(({ savedAs }) => isSameName(savedAs, name))) add(name);

    const accounts = this.#store.accounts.all(this.#mode).filter(({ inPlan }) => inPlan);
    const named = [...new Set(accounts.flatMap(({ owner }) => owner || []))];
    // A bank account in nobody's name is the user's, unless they are listed already.
    const needsYou = named.length === 0 || accounts.some(({ owner, kind }) => owner === '' && kind === 'bank');
    // A plan's one unnamed earner and the books' one owner are the same person.
    if (state && !needsYou && named.length === 1 && names.join() === YOU) return listed;
    if (!state && needsYou && listed.every(({ name }) => nameAmong(name, named))) {
      add(YOU);
      listed.unshift(...listed.splice(-1));
    }
    for (const owner of named) {
      const known = listed.map(({ name }) => name);
      if (!nameAmong(owner, known)) add(owner);
    }
    return listed;
  }

  view(fy: TaxYear, { proposals, leftOut }: Proposed): TaxView {
    const everyone = this.all(fy);
    return {
      fy,
      hasPlan: this.#plan !== undefined,
      hasBooks: this.#store.accounts.all(this.#mode).length > 0,
      payers: everyone.map((payer) => {
        const { name, inPlan, figures, isSaved, impliedAge, implied, tax } = payer;
        return {
          name,
          inPlan,
          figures,
          isSaved,
          impliedAge,
          implied,
          tax,
          claims: claimsOf(payer, everyone, proposals),
        };
      }),
      leftOut,
    };
  }

  add(name: string, fy: TaxYear): void {
    const everyone = this.all(fy);
    this.#refuseTaken(name, everyone);
    if (everyone.length >= MAX_TAXPAYERS) throw new Error(t`The Tax page can have at most ${MAX_TAXPAYERS} people.`);
    this.#planner.changeTax(() => {
      // Or "You" would give way to the newcomer.
      if (everyone.some((payer) => payer.name === YOU && !payer.inPlan && !payer.isSaved)) this.#write(YOU, { fy });
      this.#write(name, { fy });
    });
  }

  save(name: string, fy: TaxYear, changes: Partial<TaxFigures>): void {
    const { savedAs, figures } = this.#find(name, this.all(fy));
    this.#planner.changeTax(() => this.#write(savedAs, { ...figures, ...changes }));
  }

  /** Together, people can confirm no more of a proposal than the books show. */
  confirm(
    name: string,
    fy: TaxYear,
    { key, amountMinor, forParents }: { key: string; amountMinor: number; forParents?: boolean },
    proposals: ProposedClaim[],
  ): void {
    const everyone = this.all(fy);
    const payer = this.#find(name, everyone);
    const confirmed = (payer.figures.confirmed ?? []).filter((each) => each.key !== key);
    if (amountMinor > 0) {
      const claim = claimsOf(payer, everyone, proposals).find((each) => each.key === key);
      if (!claim?.totalMinor) throw new Error(t`The books no longer show that.`);
      const { kind, payee, totalMinor, availableMinor } = claim;
      if (amountMinor > availableMinor) {
        throw new Error(
          availableMinor === totalMinor
            ? t`The books show only ${rupees(totalMinor)}. Type any more under the yearly figures.`
            : t`Only ${rupees(availableMinor)} of ${rupees(totalMinor)} is left, since the rest is counted already.`,
        );
      }
      confirmed.push({ key, kind, payee, amountMinor, ...(forParents && kind === 'health' && { forParents }) });
    }
    this.save(name, fy, { confirmed: confirmed.length > 0 ? confirmed : undefined });
  }

  /** To the name of an earner who has no figures yet, this hands the figures to the plan. */
  rename(name: string, to: string): void {
    const everyone = this.all(taxYearOn(localDate(new Date())));
    const payer = this.#find(name, everyone);
    if (payer.inPlan) throw new Error(t`Rename an earner in the plan’s Household step.`);
    this.#refuseTaken(
      to,
      everyone.filter((other) => other !== payer && other.isSaved),
    );
    const own = this.#store.taxSheets.all(this.#mode).filter((sheet) => isSameName(sheet.name, payer.savedAs));
    this.#planner.changeTax(() => {
      for (const sheet of own) this.#store.taxSheets.save(this.#mode, { ...sheet, name: to });
      if (own.length === 0) this.#write(to, { fy: payer.figures.fy });
    });
  }

  clear(name: string, fy: TaxYear): void {
    const { savedAs } = this.#find(name, this.all(fy));
    const sheet = sheetOf(this.#store.taxSheets.all(this.#mode), savedAs, fy);
    if (sheet) this.#planner.changeTax(() => this.#store.taxSheets.remove(this.#mode, sheet.id));
  }

  get #plan(): FinancialState | undefined {
    return this.#planner.current?.state;
  }

  #find(name: string, everyone: Taxpayer[]): Taxpayer {
    const payer = everyone.find((each) => isSameName(each.name, name));
    if (!payer) throw new Error(t`${name} is no longer on the Tax page.`);
    return payer;
  }

  #refuseTaken(name: string, others: Taxpayer[]): void {
    if (others.some((other) => isSameName(other.name, name) || isSameName(other.savedAs, name)))
      throw new Error(t`${name} is on the Tax page already.`);
  }

  #write(name: string, given: TaxFigures): void {
    const figures = taxFiguresSchema.parse(tidy(given));
    const sheet = sheetOf(this.#store.taxSheets.all(this.#mode), name, figures.fy);
    if (sheet) this.#store.taxSheets.save(this.#mode, { ...sheet, figures });
    else this.#store.taxSheets.add(this.#mode, { name, figures });
  }
}
