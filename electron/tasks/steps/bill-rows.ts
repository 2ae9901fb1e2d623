// A list of bills in which each has its own "Pay". That may open a form, or pay at once, so it is never simply pressed.
import { t } from '../../../shared/language.ts';
import { leadingName } from '../../../shared/text/names.ts';
import { pickOf, type Pick } from '../../bank/page/chooser.ts';
import { captionOf, isPressable, type PageElement, type PageState } from '../../bank/page/page-state.ts';
import { until } from '../../bank/page/waiting.ts';
import { dateIn } from '../../bank/read/dates.ts';
import { sumsIn } from '../../bank/read/figures-in-text.ts';
import type { FormContext } from '../form-context.ts';
import { Cancelled } from '../interruptions.ts';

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

/** A link that the page follows by itself needs no request, so it can be tried with the wire shut. */
async function opensWithWireShut(context: FormContext, state: PageState, link: PageElement): Promise<boolean> {
  const { page } = context;
  if (link.href === '' || page.wasLoaded(state)) return false;
  using shut = page.shutWire('declining');
  if (!shut) return false;
  await page.press(link);
  return (await page.waitFor((now) => context.control(now, 'amount'), FORM_MS)) !== undefined;
}

async function userOpens(context: FormContext, { control, label }: Pick): Promise<void> {
  const { parts, page, record } = context;
  const text = t`“${captionOf(control)}” beside ${leadingName(label)} may pay at once, so I will not press it. If it only opens a form, press it yourself in the bank view, and I will go on from there.`;
  await page.highlight([control]);
  record.waitForUser(text);
  using _turn = parts.chat.handOver(record.task, text);
  const turn = parts.payments.handOver();
  const isOpen = async (): Promise<boolean> => context.control(await page.read('glance'), 'amount') !== undefined;
  const opened = await until(isOpen, { timeoutMs: USER_MS, everyMs: 150, signal: page.signal }).finally(() =>
    turn.back(),
  );
  await page.highlight([]);
  if (!opened) throw new Cancelled(t`You did not open the bill’s form.`, { offerAgain: true });
  record.move('EXECUTING');
}

/** Gets from a bill's row to its form. */
export async function openBill(context: FormContext, state: PageState, pick: Pick): Promise<void> {
  if (!(await opensWithWireShut(context, state, pick.control))) await userOpens(context, pick);
  context.did(`Opened the form for “${pick.label}”`, 'its label');
}
