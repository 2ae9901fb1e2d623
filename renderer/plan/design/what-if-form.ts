// What each kind of what-if asks for, and the scenario that the answers come to.
import { t } from '../../../shared/language.ts';
import { peopleOf } from '../../../shared/plan/earners.ts';
import { type Inputs, type Scenario, scenarioSchema } from '../../../shared/plan/inputs.ts';
import { JOB_SEARCH_MONTHS, usualLoan } from '../../../shared/plan/supposition.ts';
import { AMOUNT, NUMBER, readFigure } from '../typed-figures.ts';

export type Kind = Scenario['kind'];

/** By each control's key. What has not been touched is left out. */
export type Entries = Partial<Record<string, string>>;

export type Control = { key: string; label: string; value: string } & (
  | { type: 'text' | 'amount' | 'number'; unit?: string; hint?: string; problem?: string }
  | { type: 'choice'; options: Map<string, string> }
  | { type: 'slider'; min: number; max: number; step: number; reading: string }
);

const CHANGE = { min: -100, max: 100, step: 5 };
const EARLIER_YEARS = 5;

/** Those that this household could try, with their titles. */
export function kindsFor(inputs: Inputs): Map<Kind, string> {
  const works = peopleOf(inputs).some(({ retired }) => !retired);
  const owes = inputs.household.debts.some(({ balanceMinor }) => balanceMinor);
  const all: [Kind, string, boolean][] = [
    ['purchase', t`Buy something`, true],
    ['expense', t`Add an EMI or monthly cost`, true],
    ['lump-sum', t`Receive a lump sum`, true],
    ['break', t`Take a break or lose a job`, works],
    ['prepay', t`Prepay a debt or invest`, owes],
    ['retire', t`Retire at another age`, works],
    ['change', t`Change income or spending`, true],
  ];
  return new Map(all.filter(([, , applies]) => applies).map(([kind, title]) => [kind, title]));
}

function changeOf(percent: number): string {
  if (percent === 0) return t`As now`;
  return percent > 0 ? t`${percent}% more` : t`${-percent}% less`;
}

/** Lists each control as its value is read, so that the form and the scenario cannot disagree. */
class Sheet {
  readonly controls: Control[] = [];
  isComplete = true;
  readonly #entries: Entries;

  constructor(entries: Entries) {
    this.#entries = entries;
  }

  text(key: string, label: string): string {
    const value = this.#entries[key] ?? '';
    this.controls.push({ type: 'text', key, label, value });
    return value.trim();
  }

  /** Null while it is empty or cannot be read. */
  figure(
    key: string,
    label: string,
    { initial, unit, hint, optional }: { initial?: number; unit?: string; hint?: string; optional?: boolean } = {},
  ): number | null {
    const [type, notation] = key.endsWith('Minor') ? (['amount', AMOUNT] as const) : (['number', NUMBER] as const);
    const value = this.#entries[key] ?? (initial === undefined ? '' : notation.write(initial));
    const read = readFigure(value, notation, { optional: true });
    this.controls.push({ type, key, label, value, unit, hint, problem: read.ok ? undefined : read.message });
    if (!read.ok || (read.value === null && !optional)) this.isComplete = false;
    return read.ok ? read.value : null;
  }

  /** One with a single option is not shown. */
  choice(key: string, label: string, pairs: [string, string][]): string {
    const options = new Map(pairs);
    const entered = this.#entries[key] ?? '';
    const value = options.has(entered) ? entered : (pairs[0]?.[0] ?? '');
    if (options.size > 1) this.controls.push({ type: 'choice', key, label, value, options });
    return value;
  }

  slider(key: string, label: string, range: typeof CHANGE, initial: number, read: (value: number) => string): number {
    const value = Number(this.#entries[key] ?? initial);
    this.controls.push({ type: 'slider', key, label, value: String(value), reading: read(value), ...range });
    return value;
  }
}

function workers(inputs: Inputs): [string, string][] {
  return peopleOf(inputs).flatMap(({ name, retired }, at) => (retired ? [] : [[String(at), name]]));
}

const FORMS: Record<Kind, (sheet: Sheet, inputs: Inputs) => object> = {
  purchase(sheet) {
    const name = sheet.text('name', t`What is it?`) || t`Purchase`;
    const amountMinor = sheet.figure('amountMinor', t`Price today`);
    const inMonths = sheet.figure('inMonths', t`Months from now`, { initial: 0 });
    const paidBy = sheet.choice('paidBy', t`Paid for`, [
      ['cash', t`Without a loan`],
      ['car', t`With a vehicle loan`],
      ['home-deposit', t`With a home loan`],
      ['other', t`With another loan`],
    ]);
    if (paidBy === 'cash') return { name, amountMinor, inMonths, loan: null };
    const usual = usualLoan(paidBy === 'car' || paidBy === 'home-deposit' ? paidBy : undefined);
    const usualDownMinor = 100 * Math.round(((amountMinor ?? 0) * usual.downPercent) / 1e4);
    const hint = t`The loan starts with usual terms. Put in your own.`;
    const loan = {
      downMinor: sheet.figure('downMinor', t`Down payment`, { initial: usualDownMinor }),
      aprPercent: sheet.figure('aprPercent', t`Yearly interest`, { initial: usual.aprPercent, unit: '%' }),
      months: sheet.figure('months', t`Months to repay`, { initial: usual.months, hint }),
    };
    return { name, amountMinor, inMonths, loan };
  },
  expense: (sheet) => ({
    monthlyMinor: sheet.figure('monthlyMinor', t`Each month`),
    months: sheet.figure('months', t`For how many months`, {
      optional: true,
      hint: t`Leave it empty if it has no end.`,
    }),
  }),
  'lump-sum': (sheet) => ({ amountMinor: sheet.figure('amountMinor', t`Amount after tax`) }),
  break: (sheet, inputs) => ({
    earner: Number(sheet.choice('earner', t`Who`, workers(inputs))),
    months: sheet.figure('months', t`Months without pay`, { initial: JOB_SEARCH_MONTHS }),
    inMonths: sheet.figure('inMonths', t`Months from now`, { initial: 0 }),
  }),
  prepay(sheet, { household }) {
    const debts = household.debts.flatMap(({ name, balanceMinor, aprPercent }, at): [string, string][] =>
      balanceMinor ? [[String(at), t`${name} at ${aprPercent ?? 0}%`]] : [],
    );
    const debt = Number(sheet.choice('debt', t`Which debt`, debts));
    const amountMinor = sheet.figure('amountMinor', t`Amount`);
    const often = sheet.choice('often', t`How often`, [
      ['monthly', t`Each month`],
      ['once', t`Once, from new money`],
    ]);
    return { debt, amountMinor, once: often === 'once' };
  },
  retire(sheet, inputs) {
    const people = peopleOf(inputs);
    const [first, second] = people.filter(({ retired }) => !retired);
    const everyone: [string, string][] = first && second ? [['all', t`Everyone, when ${first.name} does`]] : [];
    const who = sheet.choice('earner', t`Who`, [...workers(inputs), ...everyone]);
    const earner = who === 'all' || people.length === 1 ? null : Number(who);
    const { age = 0, retirementAge = 0 } = (earner === null ? first : people[earner]) ?? {};
    const initial = Math.max(age + 1, retirementAge - EARLIER_YEARS);
    return { earner, age: sheet.figure('age', t`Age`, { initial, hint: t`Your plan has ${retirementAge}.` }) };
  },
  change: (sheet, { assumptions }) => ({
    incomeChangePercent: sheet.slider('income', t`Income`, CHANGE, 0, changeOf),
    lifestyleChangePercent: sheet.slider('lifestyle', t`Lifestyle`, CHANGE, 0, changeOf),
    returnPercent: sheet.slider(
      'return',
      t`Assumed return`,
      { min: 0, max: 15, step: 0.5 },
      assumptions.returnPercent,
      (percent) => `${percent}%`,
    ),
  }),
};

/** There is no scenario while a figure is missing, or has a problem. */
export function formOf(
  kind: Kind,
  entries: Entries,
  inputs: Inputs,
): { controls: Control[]; scenario: Scenario | undefined } {
  const sheet = new Sheet(entries);
  const { data, error } = scenarioSchema.safeParse({ kind, ...FORMS[kind](sheet, inputs) });
  const controls = sheet.controls.map((control): Control => {
    const issue = error?.issues.find(({ path }) => path.at(-1) === control.key);
    if (!issue || control.value.trim() === '' || control.type === 'choice' || control.type === 'slider') return control;
    return { ...control, problem: control.problem ?? issue.message };
  });
  return { controls, scenario: sheet.isComplete ? data : undefined };
}
