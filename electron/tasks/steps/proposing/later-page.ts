// A form that asks for more on a page of its own, after the amount has been sent. To the kernel that page is a review.
import { wholeFields } from '../../../bank/find/boxes.ts';
import { fieldsWith, isHeaded, matchButton, meaningOf } from '../../../bank/find/matching.ts';
import { BUTTONS, fit, STRONG_FIT, type FieldMeaning, type PageMeaning } from '../../../bank/find/vocabulary.ts';
import { titleOf } from '../../../bank/page/chooser.ts';
import { isField, type PageElement, type PageState } from '../../../bank/page/page-state.ts';
import { readFacts, type Facts } from '../../../bank/read/text/facts.ts';
import type { BankResponse } from '../../../bank/read/responses/responses.ts';
import { doubtIn, offersAnother } from '../../../bank/read/responses/small-print.ts';
import { sumsOf, type Figures } from '../../../payment/figures.ts';
import type { FormContext } from '../../runner/form-context.ts';
import type { FormReading } from '../../paying/pay.ts';
import { fillField, heldBy, isOptional } from '../filling/extras.ts';
import { readReview } from './form-reading.ts';

/** A form with a box for one of these is for another payment, or for a new payee. */
const OF_ANOTHER_FORM: FieldMeaning[] = ['amount', 'accountNumber', 'accountNumberAgain', 'ifsc'];
/** These fields choose an account or a payee, so filling one needs a new approval. */
const DIRECTING: FieldMeaning[] = ['payee', 'connection', 'source'];

type Review = BankResponse & { kind: 'review' };

interface LaterPage {
  review: Review;
  fields: PageElement[];
}

function restates({ amount, total }: Facts, approved: Figures): boolean {
  return sumsOf(approved).some(({ minor }) => minor === amount?.minor || minor === total?.minor);
}

/** A page that does not call itself a review must show that it is about this payment, and offer no further one. */
function asReview(
  page: PageMeaning,
  earlier: FormReading,
  state: PageState,
  fields: PageElement[],
): Review | undefined {
  const { amount } = earlier.figures;
  const beside = state.elements.filter(({ form, frame }) => form === fields[0]?.form && frame === fields[0].frame);
  const [button, rival] = matchButton('submit', beside);
  if (!amount || !button || rival || fit(BUTTONS.submit, button.name) < STRONG_FIT) return undefined;
  const facts = readFacts(state, amount.currency);
  const isOurs = restates(facts, earlier.figures) || (isHeaded(page, state) && fields.some(({ required }) => required));
  const said = state.text
    .filter(({ kind, text }) => kind !== 'control' && !earlier.state.text.some((old) => old.text === text))
    .map(({ text }) => text);
  if (!isOurs || offersAnother(said, button.name)) return undefined;
  // Beside a form, a label such as "To" is followed by its next label, so only sums are taken from it.
  const { fee, tax, total } = facts;
  const sums = { amount: facts.amount ?? (total ? undefined : amount), fee, tax, total };
  return { kind: 'review', facts: sums, button, doubt: doubtIn(said, false) };
}

/** The page's new fields and its button, if it goes on with the form that `earlier` sent. */
export function laterPage(
  page: PageMeaning,
  earlier: FormReading,
  state: PageState,
  response: BankResponse,
): LaterPage | undefined {
  if (response.kind !== 'review' && (response.kind !== 'unrecognised' || response.reference)) return undefined;
  const known = new Set(earlier.state.elements.filter(isField).map(titleOf));
  const isNew = (field: PageElement): boolean =>
    isField(field) && !field.inMenu && !field.disabled && field.role !== 'checkbox' && !known.has(titleOf(field));
  const fresh = wholeFields(state.elements.filter(isNew)).filter((field) => field.required || !isOptional(field));
  const review = response.kind === 'review' ? response : asReview(page, earlier, state, fresh);
  if (!review?.button) return undefined;
  const sent = fieldsWith(review.button, state);
  const isAnothers = (field: PageElement): boolean =>
    field.secret !== null || OF_ANOTHER_FORM.some((meaning) => meaning === meaningOf(page, field)?.meaning);
  if (sent.some((field) => !field.disabled && isAnothers(field))) return undefined;
  const own = fresh.filter((field) => sent.some(({ id }) => id === field.id));
  // A review's own boxes, such as one for a remark, are left alone unless it needs them.
  const marked = response.kind === 'review' || own.some(({ required }) => required);
  const fields = own.filter(
    (field, at) => (field.required || !marked) && own.findIndex((other) => titleOf(other) === titleOf(field)) === at,
  );
  return fields.length > 0 ? { review, fields } : undefined;
}

/** Fills the page's empty fields, and reads it as a review that shows what they all hold. */
export async function fillLaterPage(
  context: FormContext,
  earlier: FormReading,
  shown: PageState,
  { review, fields }: LaterPage,
): Promise<FormReading | undefined> {
  const { page, form } = context;
  const unasked = fields.filter((field) => heldBy(field, shown) === '');
  for (const field of unasked) await fillField(context, shown, field);
  const state = unasked.length > 0 ? await page.settled() : shown;
  const now = ({ id }: PageElement): PageElement | undefined => state.elements.find((element) => element.id === id);
  const button = review.button && now(review.button);
  const reading = button && readReview(context, earlier, state, { ...review, button });
  if (!reading) return undefined;
  const held = fields.map((field) => ({ label: titleOf(field), value: heldBy(now(field) ?? field, state) }));
  const lines = [
    ...reading.lines.filter((line) => !held.some(({ label }) => label === line.label)),
    ...held.filter(({ value }) => value !== ''),
  ];
  const directs = fields.some((field) => DIRECTING.some((each) => each === meaningOf(form.page, field)?.meaning));
  return { ...reading, lines, doubt: review.doubt, unrelated: reading.unrelated === true || directs };
}
