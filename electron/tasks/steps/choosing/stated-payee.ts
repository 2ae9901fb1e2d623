// A form with no field for the payee: it was opened from their row, or it is for the user's one card.
import { t } from '../../../../shared/language.ts';
import type { Request } from '../../../../shared/tasks/requests.ts';
import { phrase } from '../../../../shared/text.ts';
import { leadingName, mentions, numbersIn, sameNumber } from '../../../../shared/text/names.ts';
import { matchChoice } from '../../../bank/find/choices.ts';
import { isDirect } from '../../../bank/find/leads.ts';
import { formFor } from '../../../bank/find/matching.ts';
import type { Pick } from '../../../bank/page/chooser.ts';
import type { PageElement, PageState } from '../../../bank/page/page-state.ts';
import { readFacts } from '../../../bank/read/text/facts.ts';
import type { FormContext } from '../../runner/form-context.ts';
import { Impossible } from '../../runner/interruptions.ts';
import { ENDED, type Ended } from '../../runner/step-result.ts';
import type { ChosenSlot } from '../../workflow.ts';
import { billRows, openBill } from './bill-rows.ts';

/** An account number that the user gave narrows a list that shows numbers, so that a namesake is not paid. */
export function wordsFor(request: Request, slot: ChosenSlot, options: { label: string }[]): string | undefined {
  const numbered =
    slot === 'payee' &&
    options.some(({ label }) => numbersIn(label).length > 0) &&
    numbersIn(request.payee ?? '').length === 0;
  return numbered && request.accountNumber ? phrase(request.payee, request.accountNumber) : request[slot];
}

/** Whether the page names the party, and shows its number where it has one. */
export function statesParty({ text }: PageState, party: string): boolean {
  const shown = text.flatMap((block) => numbersIn(block.text));
  const numbered = numbersIn(party).every((number) => shown.some((other) => sameNumber(number, other)));
  return numbered && text.some((block) => mentions(block.text, party));
}

/** A history may know a card by its number alone, which stands masked beneath the name that heads its tile. */
export function withCardNumber(label: string, { text }: PageState): string | undefined {
  const [at, twin] = text.flatMap((block, index) => (block.text === label ? [index] : []));
  const beneath = at === undefined || twin !== undefined ? '' : (text[at + 1]?.text ?? '');
  const [number, another] = /[x*•]{2}/i.test(beneath) ? numbersIn(beneath) : [];
  return number && !another && numbersIn(label).length === 0 ? `${label} - ${number}` : undefined;
}

/** The form that a bill's row opens must be for that bill. */
export async function takeRow(context: FormContext, state: PageState, pick: Pick): Promise<Ended | undefined> {
  if (await openBill(context, state, pick)) return ENDED;
  const opened = await context.page.look();
  if (context.control(opened, 'payee')) return undefined;
  if (!statesParty(opened, pick.label) && !(context.form.page === 'cardPay' && billRows(state).length === 1))
    throw new Impossible(t`I could not tell from this form who would be paid.`);
  context.record.amend({ payee: leadingName(pick.label) });
  context.form.entries.set('payee', {
    text: pick.label,
    inFull: context.form.page === 'cardPay' ? withCardNumber(pick.label, state) : undefined,
    stated: true,
    passed: !statesParty(opened, pick.label),
  });
  return undefined;
}

/** A form that was opened from a payee's row has no field for them. It must say that it is for the one asked for. */
export function keepStated(context: FormContext, state: PageState): boolean {
  const { payee, accountNumber } = readFacts({ text: state.text, tables: [] }, context.page.knowledge.currency());
  const stated = context.control(state, 'amount') && payee && [payee, accountNumber].filter(Boolean).join(' - ');
  const said = wordsFor(context.request, 'payee', [{ label: stated ?? '' }]);
  if (!stated || said === undefined || matchChoice(said, [{ label: stated }]).kind !== 'one') return false;
  context.form.entries.set('payee', { text: stated, stated: true });
  context.did(`Found the form to be for “${stated}”`, 'its label');
  return true;
}

/** A customer with one card is given a form for it alone. It has nothing to fill in but the amount. */
export function isOnlyFor(context: FormContext, state: PageState): boolean {
  const { form } = context;
  const headings = state.text.filter(({ kind }) => kind === 'heading').map(({ text }) => text);
  const fields = formFor(form.page, state);
  const isKnown = ({ id }: PageElement): boolean => fields?.readings.some(({ element }) => element.id === id) === true;
  const isBare = fields?.elements.every((field) => !/textbox|select|combobox/.test(field.role) || isKnown(field));
  const isForBills = headings.some((text) => isDirect('billPay', text) && !isDirect('cardPay', text));
  if (!isBare || isForBills || !context.control(state, 'amount')) return false;
  const numbers = new Set(state.text.filter(({ text }) => /card/i.test(text)).flatMap(({ text }) => numbersIn(text)));
  const [number] = numbers.size === 1 ? numbers : [];
  form.entries.set('payee', { text: number ? `Credit Card - ${number}` : 'Credit Card', passed: true });
  return true;
}
