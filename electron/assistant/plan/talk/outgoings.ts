// What the user says of SIPs and yearly bills, as the household's new list of them.
import { t } from '../../../../shared/language.ts';
import { rupees } from '../../../../shared/money.ts';
import { type HouseholdDraft, schoolYearsAt, type Sip, type PlanYearlyBill } from '../../../../shared/plan/inputs.ts';
import { listed } from '../../../../shared/plan/wording.ts';
import { sum } from '../../../../shared/sums.ts';
import { phrase } from '../../../../shared/text.ts';
import { follows, has, type Tokens } from '../../reading/phrases.ts';
import { type FigureInText, figuresIn } from '../../reading/plan/figures.ts';
import { directionIn } from '../../reading/plan/household.ts';
import { itemName } from '../../reading/plan/items.ts';
import { monthsNamed } from '../../reading/plan/scenarios.ts';
import * as plan from '../../reading/vocabulary/plan.ts';
import * as words from '../../reading/vocabulary/scenarios.ts';
import { amountIn, monthlyIn, numberIn } from './fields.ts';
import type { Edited } from './lists.ts';
import { Unusable } from './reply.ts';

function sumOf(said: Tokens): FigureInText {
  const figures = figuresIn(said).filter(({ unit }) => unit !== 'years');
  // A smaller number is a count, or a part of a name: "4 SIPs", "Nifty 50".
  const [figure, another] =
    figures.length > 1 ? figures.filter(({ hundredths = Infinity }) => hundredths > 500_00) : figures;
  if (!figure || another) throw new Unusable(t`Give each one a name and one amount, with commas between them.`);
  return figure;
}

function called<Item extends { name: string }>(name: string, items: Item[]): Item | undefined {
  const wanted = name.toLowerCase();
  const [only, another] = items.filter((item) => wanted !== '' && item.name.toLowerCase().includes(wanted));
  return items.find((item) => item.name.toLowerCase() === wanted) ?? (another ? undefined : only);
}

function sipsTotal(sips: Sip[]): number {
  return sum(sips.map(({ monthlyMinor }) => monthlyMinor));
}

/** A SIP with no name is all of them. An amount of nothing takes it out. */
export function withSips(items: Tokens[], sips: Sip[]): Edited<Sip> {
  let list = [...sips];
  const noted: string[] = [];
  for (const said of items) {
    const [figure, name] = [sumOf(said), itemName(said)];
    const amountMinor = monthlyIn(figure);
    const move = follows(said, figure.from, plan.TO) ? undefined : directionIn(said);
    const isAdded = has(said, words.ADDED) || (name === '' && items.length > 1);
    const isOfAll = name === '' && !isAdded;
    if (isOfAll && list.length > 1 && (amountMinor === 0 || amountMinor === sipsTotal(list)) && !move) {
      if (amountMinor === 0) list = [];
      continue;
    }
    if (isOfAll && list.length > 1)
      throw new Unusable(
        t`Your plan has ${rupees(sipsTotal(list))} a month in ${listed(list.map((sip) => sip.name))}. Name the one that has changed, or say “add a SIP of 5k”.`,
      );
    const meant = isOfAll ? list[0] : isAdded ? undefined : called(name, list);
    if (move && !meant) throw new Unusable(t`I have no earlier figure to change. Give me the new one.`);
    const sip = {
      name: meant?.name ?? (name || (isOfAll ? 'SIPs' : `SIP ${list.length + 1}`)),
      monthlyMinor: move && meant ? meant.monthlyMinor + move * amountMinor : amountMinor,
      fixed: meant?.fixed ?? has(said, words.FIXED_INCOME),
    };
    list = (meant ? list.with(list.indexOf(meant), sip) : [...list, sip]).filter(
      ({ monthlyMinor }) => monthlyMinor !== 0,
    );
    noted.push(t`${sip.name}: ${t`${rupees(sip.monthlyMinor)} a month`}.`);
  }
  const total = (list.length > 1 || noted.length === 0) && t`SIPs in all: ${rupees(sipsTotal(list))} a month.`;
  return { list, noted: phrase(...noted, total) };
}

export function withYearlyBills(items: Tokens[], { yearly, age }: HouseholdDraft): Edited<PlanYearlyBill> {
  let list = [...yearly];
  const noted: string[] = [];
  for (const said of items) {
    const figure = sumOf(said);
    if (figure.per === 'month')
      throw new Unusable(t`What is paid each month belongs in the essentials. Give me the sum for a year.`);
    const name = itemName(said) || t`Yearly bills`;
    const meant = called(name, list);
    const lasts = figuresIn(said).find(({ unit }) => unit === 'years');
    const bill = {
      name: meant?.name ?? name,
      amountMinor: amountIn(figure),
      month: monthsNamed(said)[0]?.month ?? meant?.month ?? null,
      years: lasts ? numberIn(lasts) : meant ? meant.years : has(said, words.SCHOOL) ? schoolYearsAt(age) : null,
    };
    list = (meant ? list.with(list.indexOf(meant), bill) : [...list, bill]).filter(
      ({ amountMinor }) => amountMinor !== 0,
    );
    noted.push(
      bill.years === null
        ? t`${bill.name}: ${rupees(bill.amountMinor)} a year.`
        : t`${bill.name}: ${rupees(bill.amountMinor)} a year, for ${bill.years} more years.`,
    );
  }
  return { list, noted: noted.join(' ') };
}
