// All that a message tells of the household: its totals, its SIPs, and what each earner takes home.
import { t } from '../../../../shared/language.ts';
import { rupees } from '../../../../shared/money.ts';
import { peopleOf } from '../../../../shared/plan/earners.ts';
import { BLANK_EARNER, type Changes, type HouseholdDraft, type Inputs } from '../../../../shared/plan/inputs.ts';
import { capitalised, phrase } from '../../../../shared/text.ts';
import { findAll, has, type Token, type Tokens } from '../../reading/phrases.ts';
import { partsOf, readStated, type Stated } from '../../reading/plan/household.ts';
import { isOfPay, isOfSip, tellsOfItem } from '../../reading/plan/items.ts';
import * as plan from '../../reading/vocabulary/plan.ts';
import * as words from '../../reading/vocabulary/scenarios.ts';
import { changesFrom, valueStated } from './fields.ts';
import { withSips } from './outgoings.ts';
import { namedPlace, ownPlace, spousePlace } from './people.ts';
import { Unusable } from './reply.ts';

const COMMA: Token = { kind: 'mark', text: ',', word: ',', before: '' };

/** A message in its three sorts of part. */
export interface Sorted {
  sips: Tokens[];
  pays: Tokens[];
  totals: Tokens;
}

/** In a household of two, "my salary" is one earner's, and "our income" the total. */
export function sorted(tokens: Tokens, household: HouseholdDraft): Sorted {
  const isOfOne = (said: Tokens): boolean =>
    isOfPay(said) &&
    (has(said, words.SPOUSE) ||
      tellsOfItem(said) ||
      namedPlace(said, household) !== undefined ||
      (household.earners.length > 1 && has(said, plan.MINE) && !has(said, words.TOGETHER)));
  const parts = Object.groupBy(partsOf(tokens), (said) => (isOfSip(said) ? 'sips' : isOfOne(said) ? 'pays' : 'totals'));
  const totals = (parts.totals ?? []).flatMap((part, at) => (at === 0 ? part : [COMMA, ...part]));
  return { sips: parts.sips ?? [], pays: parts.pays ?? [], totals };
}

/** The place of the earner who is meant, in a list that has a spouse added if the household had none. */
function earnerIn(said: Tokens, household: HouseholdDraft): Pick<HouseholdDraft, 'earners'> & { at: number } {
  const { earners, name } = household;
  const [spouse] = findAll(said, words.SPOUSE);
  const own = has(said, plan.MINE) ? ownPlace(household) : undefined;
  const at = namedPlace(said, household) ?? (spouse ? spousePlace(household) : own);
  if (at !== undefined) return { earners, at };
  if (!spouse || earners.length > 2)
    throw new Unusable(t`I do not know that earner. Say “my wife earns 80k”, or add them in the Plan screen.`);
  const word = said[spouse.from]?.word ?? '';
  const first = earners[0] ?? { ...BLANK_EARNER, name: name || t`You` };
  // The first earner has what is left of the income.
  const other = { ...BLANK_EARNER, name: capitalised(word.replace(/s$/, '')), takeHomeMinor: 0 };
  return { earners: [{ ...first, takeHomeMinor: null }, other], at: 1 };
}

/** The total moves with an earner's pay, unless the same message gave it. */
function withPay(said: Tokens, inputs: Inputs, totalIsGiven: boolean): { household: HouseholdDraft; noted: string } {
  const { earners, at } = earnerIn(said, inputs.household);
  const household = { ...inputs.household, earners };
  const people = peopleOf({ ...inputs, household });
  const { incomeMinor } = household;
  const payOf = (place: number): number =>
    (incomeMinor === null ? earners[place]?.takeHomeMinor : people[place]?.takeHomeMinor) ?? 0;
  const { stated, bare } = readStated(said);
  const [told] = [...stated, ...bare];
  if (!told) return { household, noted: '' };
  const alone = { ...inputs, household: { ...household, incomeMinor: payOf(at) } };
  const payMinor = valueStated({ ...told, field: 'incomeMinor' }, alone);
  const isOwn = at === ownPlace(household);
  const others = earners.reduce((sum, _, place) => sum + (place === at ? 0 : payOf(place)), 0);
  const totalMinor = totalIsGiven || (incomeMinor === null && !isOwn) ? incomeMinor : others + payMinor;
  if (totalMinor !== null && payMinor > totalMinor)
    throw new Unusable(t`That is more than the household’s whole income.`);
  const restIsOwn = (place: number): boolean => place === ownPlace(household) && earners[place]?.takeHomeMinor === null;
  return {
    household: {
      ...household,
      incomeMinor: totalMinor,
      earners: earners.map((earner, place) =>
        restIsOwn(place) ? earner : { ...earner, takeHomeMinor: place === at ? payMinor : payOf(place) },
      ),
    },
    noted: t`${earners[at]?.name ?? ''}: ${t`${rupees(payMinor)} a month`}.`,
  };
}

/** `totals` are the statements that were read from that part of the message. */
export function changesTold(
  { sips, pays }: Sorted,
  totals: Stated[],
  inputs: Inputs,
): { changes: Changes; noted: string } {
  const { changes, noted } = changesFrom(totals, inputs);
  const notes = [noted];
  let household = { ...inputs.household, ...changes.household };
  const income = totals.find(({ field }) => field === 'incomeMinor');
  const totalIsGiven = income !== undefined && (has(income.said, words.TOGETHER) || household.earners.length > 1);
  for (const said of pays) {
    const paid = withPay(said, { ...inputs, household }, totalIsGiven);
    household = paid.household;
    notes.push(paid.noted);
  }
  const { earners, incomeMinor } = household;
  const isNewEarner = earners.length > inputs.household.earners.length;
  if (pays.length > 0 && incomeMinor !== null && !totalIsGiven)
    notes.push(
      phrase(
        t`The household’s income is now ${rupees(incomeMinor)} a month.`,
        isNewEarner && !income && t`If that pay was already counted, tell me the total, as in “our income is 2L”.`,
      ),
    );
  const invested = sips.length > 0 ? withSips(sips, household.sips) : undefined;
  return {
    changes: {
      ...changes,
      household: {
        ...changes.household,
        ...(pays.length > 0 && { earners, incomeMinor }),
        ...(invested && { sips: invested.list }),
      },
    },
    noted: phrase(...notes, invested?.noted),
  };
}
