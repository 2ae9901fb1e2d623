// Answers a question about tax for the people that it is about. Nothing here changes what is stored.
import { t } from '../../../../shared/language.ts';
import { rupees } from '../../../../shared/money.ts';
import { cheaperRegime } from '../../../../shared/plan/tax-wording.ts';
import { MAX_TAX_AMOUNT_MINOR, type TaxComparison, type TaxInput, type TaxYear } from '../../../../shared/plan/tax.ts';
import { nameAmong, UNDER_SIXTY, YOU } from '../../../../shared/plan/tax-sheets.ts';
import { sumBy } from '../../../../shared/sums.ts';
import { capitalised, phrase } from '../../../../shared/text.ts';
import { assessBoth } from '../../../planning/tax/assessment.ts';
import { compareRegimes } from '../../../planning/tax/compare.ts';
import { cautionsOn } from '../../../planning/tax/notes.ts';
import type { Taxpayer } from '../../../planning/tax/taxpayers.ts';
import { isCalled, type Who } from '../../reading/tax/people.ts';
import type { TaxQuestion } from '../../reading/tax/question.ts';
import { hasIncome, type StatedTaxFigures } from '../../reading/tax/stated.ts';
import type { Relation } from '../../reading/vocabulary/tax.ts';
import type { PlanReply } from './reply.ts';
import { taxTable } from './tax.ts';
import { inWords, overlaid } from './tax-figures.ts';

const ELDERS: Relation[] = ['father', 'mother', 'father-in-law', 'mother-in-law', 'grandfather', 'grandmother'];

export interface TaxReply extends Omit<PlanReply, 'asks' | 'step'> {
  /** It asks for a figure. */
  waiting: boolean;
  /** Someone on the Tax page whose saved figures it used. */
  name?: string;
}

export interface KnownTaxFigures {
  payers: Taxpayer[];
  /** What the plan calls the household. */
  household: string;
}

interface Subject {
  /** Fits within a sentence. */
  called: string;
  stated: StatedTaxFigures;
  payer?: Taxpayer;
}

function relative(relation: Relation): string {
  return {
    wife: t`your wife`,
    husband: t`your husband`,
    spouse: t`your spouse`,
    'father-in-law': t`your father-in-law`,
    'mother-in-law': t`your mother-in-law`,
    father: t`your father`,
    mother: t`your mother`,
    grandfather: t`your grandfather`,
    grandmother: t`your grandmother`,
    son: t`your son`,
    daughter: t`your daughter`,
    brother: t`your brother`,
    sister: t`your sister`,
    uncle: t`your uncle`,
    aunt: t`your aunt`,
    friend: t`your friend`,
    other: t`that person`,
  }[relation];
}

function calledBy({ name }: Taxpayer): string {
  return name === YOU ? t`you` : name;
}

/** Undefined where several people could be the one who is typing. */
function askerAmong({ payers, household }: KnownTaxFigures): Taxpayer | undefined {
  const earners = payers.filter(({ inPlan }) => inPlan);
  const named = nameAmong(
    household,
    earners.map(({ name }) => name),
  );
  return (
    (earners.length === 1 ? earners[0] : earners.find(({ name }) => name === named)) ??
    payers.find(({ name }) => name === YOU) ??
    (payers.length === 1 ? payers[0] : undefined)
  );
}

function payerFor(who: Who, known: KnownTaxFigures): Taxpayer | undefined {
  if (who.kind === 'self') return askerAmong(known);
  const names = known.payers.map(({ name }) => name);
  if (who.kind === 'name') return known.payers.find(({ name }) => name === nameAmong(who.name, names));
  // An earner may be listed as "Wife" or "Papa".
  return who.kind === 'relation' && who.relation !== 'other'
    ? known.payers.find(({ name }) => isCalled(name, who.relation))
    : undefined;
}

function subjectsOf(stated: StatedTaxFigures, known: KnownTaxFigures): Subject[] {
  const { who, amounts } = stated;
  const payer = payerFor(who, known);
  if (payer) return [{ called: calledBy(payer), stated, payer }];
  if (who.kind === 'name') return [{ called: who.name, stated }];
  if (who.kind === 'relation') return [{ called: relative(who.relation), stated }];
  const taxed = known.payers.filter(({ tax }) => tax);
  if (hasIncome(stated))
    return [
      { called: who.kind === 'self' ? t`you` : who.kind === 'everyone' ? t`each of you` : t`that income`, stated },
    ];
  const asker = who.kind === 'anyone' ? askerAmong(known) : undefined;
  const meant = asker ? [asker] : amounts.length === 0 || who.kind === 'everyone' ? taxed : [];
  return meant.length > 0
    ? meant.map((each) => ({ called: calledBy(each), stated, payer: each }))
    : [{ called: t`you`, stated }];
}

function sourceOf({ stated, payer }: Subject, input: TaxInput, figures: string): string {
  const saved = payer?.tax ?? undefined;
  const isOwn = stated.amounts.length > 0 || stated.noDeductions;
  const isElder = stated.who.kind === 'relation' && ELDERS.includes(stated.who.relation);
  const isAgeKnown = (stated.age ?? payer?.figures.age ?? payer?.impliedAge ?? null) !== null;
  const has = (item: string): boolean => stated.amounts.some((amount) => amount.item === item);
  return phrase(
    !saved || (isOwn && figures === inWords(overlaid({ fy: input.fy, age: input.age }, stated), stated))
      ? t`From what you said: ${figures}.`
      : isOwn
        ? t`From what you said, with the rest as saved: ${figures}.`
        : t`From the saved figures: ${figures}.`,
    input.age >= 60 && t`Age ${input.age}.`,
    !isAgeKnown &&
      (isElder || has('pension')) &&
      t`I took the age as under 60. If it is more, tell me, since the old regime then charges less.`,
    (has('takeHome') || (saved?.estimated && !hasIncome(stated))) &&
      t`The gross salary is worked back from the take-home pay.`,
    has('ctc') &&
      t`I took the CTC as the gross salary. Without the employer’s PF and gratuity, the tax is a little less.`,
    stated.amounts.some(({ monthly }) => monthly === 'assumed') &&
      t`I took the smaller figures as a month’s. If one is a year’s, say “a year” after it.`,
    stated.unread.length > 0 && t`I did not use ${stated.unread.join(', ')}.`,
  );
}

function verdictOn(called: string, comparison: TaxComparison): string {
  const { fy, better } = comparison;
  const { totalMinor } = comparison[better];
  return phrase(
    totalMinor === 0
      ? t`For ${called}, the tax for FY ${fy} is nil.`
      : t`For ${called}, the tax for FY ${fy} is ${rupees(totalMinor)}.`,
    cheaperRegime(comparison),
  );
}

function onBonus({ amounts }: StatedTaxFigures, input: TaxInput, comparison: TaxComparison): string | false {
  const bonus = sumBy(amounts, ({ item, minor }) => (item === 'bonus' ? minor : 0));
  if (bonus === 0) return false;
  const without = compareRegimes({ ...input, grossSalaryMinor: (input.grossSalaryMinor ?? 0) - bonus });
  const more = comparison[comparison.better].totalMinor - without[without.better].totalMinor;
  return t`That salary has the bonus of ${rupees(bonus)} added, which raises the tax by ${rupees(more)}.`;
}

function waysToSave({ room }: TaxComparison): string {
  const ways = room.filter(({ savesMinor }) => savesMinor > 0).sort((a, b) => b.savesMinor - a.savesMinor);
  if (ways.length === 0) return t`No single unused allowance would lower it.`;
  return ways
    .map(({ label, unusedMinor, savesMinor, note }) =>
      phrase(t`${label}: ${rupees(unusedMinor)} more would save ${rupees(savesMinor)}.`, note),
    )
    .join('\n');
}

function breakEvenOn({
  better,
  breakEven: { deductionsMinor, claimedMinor },
  new: fresh,
}: TaxComparison): string | false {
  return (
    better === 'new' &&
    fresh.totalMinor > 0 &&
    deductionsMinor !== null &&
    deductionsMinor > claimedMinor &&
    t`The old regime would match it at ${rupees(deductionsMinor)} of deductions and exemptions.`
  );
}

function askingFor({ called, stated }: Subject): string {
  return phrase(
    stated.who.kind === 'everyone' &&
      t`The new regime has lower rates and almost no deductions, so the old one wins only where deductions are large.`,
    stated.unread.length > 0 && t`I could not use ${stated.unread.join(', ')} as an income in rupees.`,
    t`I have no income figure for ${called}. What is the gross salary or pension? Say “12 lakh a year” or “80,000 a month”, with any deductions.`,
  );
}

export function answerOnTax({ people, saving }: TaxQuestion, fy: TaxYear, known: KnownTaxFigures): TaxReply {
  if (people.some(({ isJoint }) => isJoint)) {
    return {
      text: t`Each person is taxed alone, so I need each one’s income. Say, for example, “I earn 18 lakh and my wife earns 12 lakh”.`,
      waiting: true,
    };
  }
  const subjects = people
    .flatMap((stated) => subjectsOf(stated, known))
    .filter(({ payer }, at, all) => !payer || all.findLastIndex((other) => other.payer === payer) === at);
  const answered = subjects.flatMap((subject) => {
    const { stated, payer } = subject;
    if (!payer?.tax && !hasIncome(stated)) return [];
    const saved = payer?.input ?? { fy, age: UNDER_SIXTY };
    return { subject, input: overlaid(saved, stated) };
  });
  if (answered.some(({ input }) => Object.values(input).some((value) => Number(value) > MAX_TAX_AMOUNT_MINOR)))
    return { text: t`I can work with amounts of up to ₹1,000 crore a year.`, warns: true, waiting: true };

  const worked = answered.map((each) => ({ ...each, comparison: compareRegimes(each.input) }));
  const missing = subjects.filter((subject) => !answered.some((each) => each.subject === subject));
  const isUnsure = people.some(({ who }) => who.kind === 'self') && !askerAmong(known) && worked.length > people.length;
  const others = known.payers.filter((payer) => payer.tax && !subjects.some((each) => each.payer === payer));
  return {
    text: [
      ...(isUnsure ? [t`I do not know which of you is asking, so here is each.`] : []),
      ...worked.map(({ subject, comparison }) => verdictOn(subject.called, comparison)),
      ...missing.map(askingFor),
    ].join('\n'),
    ...(worked.length > 0 && {
      table: taxTable(worked.map(({ subject, comparison }) => ({ name: capitalised(subject.called), comparison }))),
      points: worked.map(({ subject, input, comparison }) => ({
        title: capitalised(subject.called),
        text: [
          phrase(
            sourceOf(subject, input, inWords(input, subject.stated)),
            onBonus(subject.stated, input, comparison),
            ...cautionsOn(input, assessBoth(input)),
            breakEvenOn(comparison),
          ),
          ...(saving ? [waysToSave(comparison)] : []),
        ].join('\n'),
      })),
      note: t`This is an estimate, and I have changed nothing that is saved.`,
    }),
    suggestions: (missing.length > 0 ? others : [])
      .filter((payer) => payer !== askerAmong(known))
      .map(({ name }) => ({ label: t`Tax for ${name}`, says: `Old or new regime for ${name}?` })),
    waiting: missing.length > 0,
    name: subjects.find(({ payer }) => payer)?.payer?.name,
  };
}
