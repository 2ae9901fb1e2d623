import { isDeepStrictEqual } from 'node:util';
import { readFacts } from '../../bank/read/facts.ts';
import { hasLapsed, readResponse, type Response } from '../../bank/read/responses.ts';
import { captionOf, type PageElement, type PageState } from '../../bank/page/page-state.ts';
import { locate } from '../../bank/profiles/site-profile.ts';
import { Stuck } from '../interruptions.ts';
import { overlay, type Figures } from '../figures.ts';
import { holdsChoice } from '../steps/choose.ts';
import { holdsExtras } from '../steps/extras.ts';
import { holdsText } from '../steps/fill.ts';
import type { Walk } from '../walk.ts';

/** What the bank's page is ready to commit, and how. */
export type Offer = { figures: Figures; state: PageState } & (
  | { on: 'form'; button: PageElement }
  /** `cause` is the page before, which tells a review's own words from standing ones. */
  | { on: 'review'; button: PageElement; cause: PageState }
  | { on: 'dialog'; cause: PageState }
);

/** The form as it stands. Undefined unless every value that was put in is read back. */
export function formOffer(walk: Walk, state: PageState): Offer | undefined {
  const { form } = walk;
  const intact = Array.from(form.entries).every(([meaning, { choice, deferred, passed }]) => {
    if (passed) return true;
    if (deferred) return walk.control(state, meaning) !== undefined || meaning === 'grams';
    return choice && (meaning === 'payee' || meaning === 'connection' || meaning === 'source')
      ? holdsChoice(walk, state, meaning)
      : holdsText(walk, state, meaning);
  });
  const button = intact && holdsExtras(walk, state) ? walk.control(state, 'submit')?.element : undefined;
  if (!button) return undefined;
  // The fields say who and how much. The page around them may add what they do not.
  const { consumer, nickname, fee, tax, total } = readFacts(
    { text: state.text, tables: [] },
    walk.page.knowledge.currency(),
  );
  const { figures } = form;
  const ofBill = form.page === 'billPay' || form.page === 'cardPay';
  const bill = ofBill ? { consumer: figures.consumer ?? consumer, nickname: figures.nickname ?? nickname } : {};
  // A total with no fee or tax beside it is the total of something else, such as a table of bills.
  const costs = figures.amount && (fee ?? tax) ? { fee, tax, total } : {};
  return { on: 'form', button, state, figures: overlay(figures, { ...bill, ...costs }) };
}

/** A button with no words is known only by the user's having pointed at it. */
function shownButton({ page, form }: Walk, state: PageState): PageElement | undefined {
  const mark = page.knowledge.mark(state, `${form.page}.confirm`);
  return mark?.shown ? locate(mark, state.elements)?.element : undefined;
}

/** A review page or a confirm() box as an offer. A review that states neither the sum nor the new value is not one. */
export function reviewOffer(
  walk: Walk,
  base: Figures,
  cause: PageState,
  state: PageState,
  response: Response,
): Offer | undefined {
  if (response.kind !== 'review' && response.kind !== 'confirm') return undefined;
  const { facts } = response;
  const states = (facts.amount ?? facts.total ?? facts.grams) !== undefined;
  const figures = overlay(states ? { ...base, total: undefined } : base, facts);
  if (response.kind === 'confirm') return { on: 'dialog', cause, state, figures };
  const mentionsValue = [base.newValue, base.accountNumber].some(
    (value) => value && state.text.some(({ text }) => text.includes(value)),
  );
  const concerns =
    (base.amount ?? base.grams) === undefined
      ? (facts.newValue ?? facts.accountNumber) !== undefined || mentionsValue
      : states;
  const button = response.button ?? shownButton(walk, state);
  if (concerns && !button) throw new Stuck('confirm', false);
  return concerns && button ? { on: 'review', button, cause, state, figures } : undefined;
}

/** The same offer, read from the page again; undefined if the page now reads differently. */
export function reread(walk: Walk, offer: Offer, base: Figures, state: PageState): Offer | undefined {
  if (hasLapsed(state)) return undefined;
  const now =
    offer.on === 'form'
      ? formOffer(walk, state)
      : reviewOffer(walk, base, offer.cause, state, readResponse(offer.cause, state, walk.page.knowledge.currency()));
  const caption = (of: Offer): string => (of.on === 'dialog' ? (of.state.dialog?.message ?? '') : captionOf(of.button));
  return now?.on === offer.on && sameFigures(now.figures, offer.figures) && caption(now) === caption(offer)
    ? now
    : undefined;
}

export function sameFigures(a: Figures, b: Figures): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify(a)), JSON.parse(JSON.stringify(b)));
}
