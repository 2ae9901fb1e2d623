import { t } from '../../../../shared/language.ts';
import type { Line } from '../../../../shared/tasks/tasks.ts';
import { captionOf, type PageElement, type PageState } from '../../../bank/page/page-state.ts';
import { locate } from '../../../bank/profiles/site-profile.ts';
import { readFacts, overlay } from '../../../bank/read/text/facts.ts';
import type { BankResponse } from '../../../bank/read/responses/responses.ts';
import { namesOtherSum, otherSumsIn } from '../../../bank/read/responses/small-print.ts';
import { sumsOf, type Figures } from '../../../payment/figures.ts';
import { FilledForm } from '../../runner/filled-form.ts';
import { FormContext } from '../../runner/form-context.ts';
import { ControlNotFound } from '../../runner/interruptions.ts';
import type { FormReading } from '../../paying/pay.ts';
import { holdsChoice } from '../choosing/choose.ts';
import { holdsExtras } from '../filling/extras.ts';
import { holdsText } from '../filling/fill.ts';
import { isConsent, newlyTicked, presetLines } from '../filling/presets.ts';
import { statesParty } from '../choosing/stated-payee.ts';

const MAX_REMARKS = 3;

function extrasOf({ extras }: FilledForm): Line[] {
  return extras.map(({ label, value }) => ({ label, value }));
}

function alsoSays(value: string): Line {
  return { label: t`The page also says`, value };
}

/** What the page says of other money, as lines for the dialog. */
function otherMoney(texts: string[], figures: Figures): Line[] {
  const sums = sumsOf(figures);
  const said = sums.length > 0 ? otherSumsIn([...new Set(texts)], sums) : [];
  return said.slice(0, MAX_REMARKS).map(alsoSays);
}

function proseOn({ text }: PageState): string[] {
  return text.filter(({ kind }) => kind !== 'control').map((block) => block.text);
}

/** The form as it stands. Undefined unless every value that was put in is read back. */
export function readFilledForm(context: FormContext, state: PageState): FormReading | undefined {
  const { form } = context;
  const intact = Array.from(form.entries).every(([meaning, { text, choice, deferred, passed, stated }]) => {
    if (passed) return true;
    if (stated) return statesParty(state, text);
    if (deferred) return context.control(state, meaning) !== undefined || meaning === 'grams';
    return choice && (meaning === 'payee' || meaning === 'connection' || meaning === 'source')
      ? holdsChoice(context, state, meaning)
      : holdsText(context, state, meaning);
  });
  const button = intact && holdsExtras(context, state) ? context.control(state, 'submit')?.element : undefined;
  if (!button) return undefined;
  // The payee and amount come from the fields. The page's text may add a consumer number, a fee or a tax.
  const { consumer, nickname, fee, tax, total } = readFacts(
    { text: state.text, tables: [] },
    context.page.knowledge.currency(),
  );
  const { figures } = form;
  const ofBill = form.page === 'billPay' || form.page === 'cardPay';
  const bill = ofBill ? { consumer: figures.consumer ?? consumer, nickname: figures.nickname ?? nickname } : {};
  // A total with no fee or tax beside it is the total of something else, such as a table of bills.
  const costs = figures.amount && (fee ?? tax) ? { fee, tax, total } : {};
  const step = form.entries.values().some(({ deferred }) => deferred) ? 'fill' : 'submit';
  const read = overlay(figures, { ...bill, ...costs });
  const lines = [...extrasOf(form), ...presetLines(context, state), ...otherMoney(proseOn(state), read)];
  return { step, button, state, figures: read, lines };
}

/** A button with no words is known only by the user's having pointed at it. */
function shownButton({ page, form }: FormContext, state: PageState): PageElement | undefined {
  const mark = page.knowledge.mark(state, `${form.page}.confirm`);
  return mark?.shown ? locate(mark, state.elements)?.element : undefined;
}

/** A box that names a smaller sum and none of the approved ones is about something else, such as a charge. */
function isAboutOtherMoney({ facts, message }: BankResponse & { kind: 'confirm' }, approved: Figures): boolean {
  const stated = facts.total ?? facts.amount;
  if (!stated || !approved.amount) return false;
  return stated.minor * 2 < approved.amount.minor && namesOtherSum(message, sumsOf(approved));
}

/** Where the code is to be sent, if the bank asks that and has not chosen. */
function codeChannel({ elements }: PageState): PageElement[] {
  const channels = elements.filter(
    (box) => /radio|checkbox/.test(box.role) && /\b(sms|text|mobile|phone|e-?mail)\b/i.test(captionOf(box)),
  );
  return channels.some(({ checked }) => checked) ? [] : channels.slice(0, 1);
}

/** A review page or a confirm() box. A review that states neither the sum nor the new value is not one. */
export function readReview(
  context: FormContext,
  earlier: FormReading,
  state: PageState,
  response: BankResponse,
): FormReading | undefined {
  if (response.kind !== 'review' && response.kind !== 'confirm' && response.kind !== 'sends-code') return undefined;
  const base = earlier.figures;
  const lines = extrasOf(context.form);
  const { facts } = response;
  const states = (facts.amount ?? facts.total ?? facts.grams) !== undefined;
  const figures = overlay(states ? { ...base, total: undefined } : base, facts);
  if (response.kind === 'confirm') {
    const box = { step: 'confirm', button: undefined, state } as const;
    return isAboutOtherMoney(response, base)
      ? { ...box, figures: base, lines: [...lines, alsoSays(response.message)], unrelated: true }
      : { ...box, figures, lines };
  }
  const mentionsValue = [base.newValue, base.accountNumber].some(
    (value) => value && state.text.some(({ text }) => text.includes(value)),
  );
  const isChange = (base.amount ?? base.grams) === undefined;
  const concerns =
    response.kind === 'sends-code' ||
    (isChange ? (facts.newValue ?? facts.accountNumber) !== undefined || mentionsValue : states);
  const button = response.button ?? shownButton(context, state);
  if (concerns && !button) throw new ControlNotFound('confirm', false);
  if (!concerns || !button) return undefined;
  const seen = proseOn(earlier.state);
  const said = proseOn(state).filter((text) => !seen.includes(text));
  const more = [...newlyTicked(earlier.state, state, sumsOf(figures)), ...otherMoney(said, figures)];
  const consents = state.elements.filter((box) => !box.checked && !box.disabled && isConsent(box, sumsOf(figures)));
  const ticked = consents.map((box) => ({ label: t`Ticked for you`, value: captionOf(box) }));
  const ticks = [...consents, ...(response.kind === 'sends-code' ? codeChannel(state) : [])];
  return {
    step: 'review',
    button,
    ticks,
    state,
    figures,
    lines: [...lines, ...ticked, ...more],
    unrelated: more.length > 0,
  };
}
