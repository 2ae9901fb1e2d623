// A list of bills in which each has its own "Pay". That may open a form, or pay at once, so it is never simply pressed.
import { t } from '../../../../shared/language.ts';
import { formatMoney } from '../../../../shared/money.ts';
import { leadingName } from '../../../../shared/text/names.ts';
import { matchChoice } from '../../../bank/find/choices.ts';
import { pickOf, type Pick } from '../../../bank/page/chooser.ts';
import { captionOf, isPressable, type PageElement, type PageState } from '../../../bank/page/page-state.ts';
import { until } from '../../../bank/page/waiting.ts';
import { dateIn } from '../../../bank/read/text/dates.ts';
import { sumsIn } from '../../../bank/read/text/figures-in-text.ts';
import { readResponse } from '../../../bank/read/responses/responses.ts';
import type { Attempt } from '../../../payment/attempt.ts';
import type { FormContext } from '../../runner/form-context.ts';
import { settleUsersAttempt } from '../../runner/hand-over.ts';
import { Cancelled, DeadEnd, Impossible } from '../../runner/interruptions.ts';
import { ENDED, type Ended } from '../../runner/step-result.ts';
import { overLimit } from '../../paying/limits.ts';

const FORM_MS = 3000;
const USER_MS = 10 * 60_000;
/** A biller, a nickname and a number. */
const NAMING_CELLS = 3;

/** The cells of the control's row that say whose bill it is. A card of its own has a heading instead. */
function billOf(control: PageElement, { text }: PageState): string {
  const cells = text
    .filter(({ place }) => control.place !== undefined && place?.row === control.place.row)
    .map((block) => block.text)
    .filter((cell) => cell !== control.name && sumsIn(cell).length === 0 && !dateIn(cell, false))
    .filter((cell) => /\p{L}{3}|\d{4}/u.test(cell) && !/^[\d,]+\.\d\d$/.test(cell));
  return cells.slice(0, NAMING_CELLS).join(' - ') || control.section;
}

export function billRows(state: PageState): Pick[] {
  return state.elements
    .filter((control) => isPressable(control) && control.role !== 'tab' && !control.inMenu && !control.disabled)
    .filter(({ form }) => form === '' || !state.elements.some((box) => box.role === 'textbox' && box.form === form))
    .filter(({ name, row }) => /^\W*(pay|make (a )?payment)\b/i.test(name) && row !== '')
    .map((control) => ({ ...pickOf(control), label: billOf(control, state) }));
}

/** Tries the link with the wire shut. That is safe, and works if the page opens the form without a request. */
async function opensWithWireShut(context: FormContext, state: PageState, link: PageElement): Promise<boolean> {
  const { page } = context;
  if (link.href === '' || page.wasLoaded(state)) return false;
  using shut = page.shutWire('declining');
  if (!shut) return false;
  await page.press(link);
  return (await page.waitFor((now) => context.control(now, 'amount'), FORM_MS)) !== undefined;
}

/**
 * The user's own click may pay, so an attempt is journalled first. It is closed only when a form opens or the bank's
 * records settle it.
 */
async function userOpens(
  context: FormContext,
  before: PageState,
  { control, label }: Pick,
): Promise<Ended | undefined> {
  const { parts, page, record } = context;
  const text = t`“${captionOf(control)}” beside ${leadingName(label)} may pay at once, so I will not press it. If it only opens a form, press it yourself in the bank view, and I will go on from there.`;
  const figures = { payee: leadingName(label), amount: sumsIn(control.row)[0] };
  const attempt = (): Attempt => ({ ...context.attemptAt(figures, context.before), by: 'user' });
  const nothingMoved = (why: string, unchecked: boolean): void =>
    record.journal({ ...attempt(), status: 'not-happened', local: !unchecked, unchecked }, why);
  await page.highlight([control]);
  record.journal(attempt(), `Handed over for “${captionOf(control)}”, which may pay at once`);
  record.waitForUser(text);
  const answered = async (): Promise<'form' | 'receipt' | false> => {
    const now = await page.read();
    if (context.control(now, 'amount')) return 'form';
    return readResponse(before, now, page.knowledge.currency()).kind === 'receipt' && 'receipt';
  };
  let shown: 'form' | 'receipt' | undefined;
  {
    using _turn = parts.chat.handOver(record.task, text);
    const turn = parts.payments.handOver();
    try {
      shown = await until(answered, { timeoutMs: USER_MS, everyMs: 150, signal: page.signal });
    } finally {
      const sent = turn.back();
      if (shown === 'form') nothingMoved('That only opened a form', false);
      // Even a plain link may pay, so the records are still checked later.
      else if (!shown && !sent) nothingMoved('Nothing that looks like a payment was sent', true);
    }
  }
  await page.highlight([]);
  record.move('EXECUTING');
  if (shown === 'form') return undefined;
  if (record.attempt?.status === 'open' && (await settleUsersAttempt(context, attempt()))) return ENDED;
  throw new Cancelled(t`You did not open the bill’s form.`, { offerAgain: true });
}

/** Gets from a bill's row to its form. The task ends instead if the user's own click on the row may have paid. */
export async function openBill(context: FormContext, state: PageState, pick: Pick): Promise<Ended | undefined> {
  const opened = await opensWithWireShut(context, state, pick.control);
  if (!opened && (await userOpens(context, state, pick))) return ENDED;
  context.did(`Opened the form for “${pick.label}”`, 'its label');
  return undefined;
}

/** For a row whose own "Pay" is the press to approve. The row says who is paid and how much. */
export function takeWholeBill(context: FormContext, { text }: PageState, { control, label }: Pick): void {
  const { request, form, record } = context;
  const [sum, another] = sumsIn(control.row);
  if (!sum || another) throw new DeadEnd(t`I cannot tell from its row how much “${captionOf(control)}” would pay.`);
  const { amount } = request;
  if (amount && amount.kind !== 'due' && (amount.kind !== 'exact' || amount.minor !== sum.minor))
    throw new Impossible(t`This bank takes only the whole bill, ${formatMoney(sum)}.`);
  const limit = overLimit(context, sum);
  if (limit) throw new Impossible(limit);
  const names = text.filter((block) => label.includes(block.text)).map((block) => ({ label: block.text }));
  const name =
    names.find((each) => matchChoice(request.payee ?? '', [each]).kind === 'one')?.label ?? leadingName(label);
  record.amend({ payee: name });
  form.entries.set('payee', { text: name, passed: true });
  form.amount = sum;
}
