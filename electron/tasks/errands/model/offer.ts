// How an errand's form and its reviews are read and shown for approval.
import { isDeepStrictEqual } from 'node:util';
import { DAY_MS } from '../../../../shared/dates.ts';
import { t } from '../../../../shared/language.ts';
import { formatMoney, sameMoney } from '../../../../shared/money.ts';
import { leadingName, sameParty } from '../../../../shared/text/names.ts';
import { fieldsWith } from '../../../bank/find/matching.ts';
import { isBareLink } from '../../../bank/find/menu-links.ts';
import { isOwnAccount } from '../../../bank/find/shapes.ts';
import { captionOf, type PageElement, type PageState } from '../../../bank/page/page-state.ts';
import type { Facts } from '../../../bank/read/text/facts.ts';
import { sumsIn } from '../../../bank/read/text/figures-in-text.ts';
import type { BankResponse } from '../../../bank/read/responses/responses.ts';
import type { Key } from '../../../payment/action-lock.ts';
import { payable } from '../../../payment/figures.ts';
import { figureLines, shownLine } from '../../paying/lines.ts';
import type { DialogContent } from '../../paying/dialog.ts';
import type { FormReading } from '../../paying/pay.ts';
import { earlierTryWarning, type Warning } from '../../paying/warnings.ts';
import { otherAttempts } from '../../queue/task-record.ts';
import { quotedList } from '../../wording.ts';
import type { FormContents, Errand } from './errand.ts';
import type { Held } from './form.ts';
import { concerns, sumAsked, wasSaid } from './goal.ts';
import { servesGoal } from './relevance.ts';

const LATELY_MS = 7 * DAY_MS;
/** Changes that fraudsters talk people into making. */
const HANDS_OVER_CONTROL = /\b(nominee|limit|international|link|mandate|standing|register|device|access)\b/i;

export interface ErrandReading extends FormReading {
  held: Held[];
}

export function readErrandForm(
  errand: Errand,
  state: PageState,
  button: PageElement,
  key: Key | undefined,
): ErrandReading {
  return { step: 'submit', state, button, key, ...errand.contentsOf(fieldsWith(button, state), state) };
}

/** A review page or a confirm() box, with the costs that it states. */
export function readErrandReview(
  errand: Errand,
  earlier: ErrandReading,
  response: BankResponse,
  state: PageState,
): ErrandReading | undefined {
  if (response.kind !== 'confirm' && !('button' in response && response.button)) return undefined;
  const { amount, fee, tax, total, source } = response.facts;
  const stated = Object.entries({ amount, fee, tax, total, source }).filter(
    ([, value]) => typeof value === 'string' || (value && value.minor !== 0),
  );
  const figures = { ...earlier.figures, ...Object.fromEntries(stated) };
  return {
    ...earlier,
    step: response.kind === 'confirm' ? 'confirm' : 'review',
    state,
    button: response.kind === 'confirm' ? undefined : response.button,
    key: undefined,
    figures,
    unrelated: !sameMoney(payable(earlier.figures), payable(figures)) || !repeatsForm(earlier, state),
    objection: strayed(errand, earlier, response.facts),
  };
}

/** If the review is for something that the user never asked for, says why. Otherwise undefined. */
function strayed(errand: Errand, { held }: FormContents, { payee, creditTo, amount }: Facts): string | undefined {
  const { request } = errand.context;
  const asked = sumAsked(request);
  if (asked && amount && !sameMoney(asked, amount))
    return t`The bank’s review shows ${formatMoney(amount)}, not the ${formatMoney(asked)} that you asked for.`;
  const party = payee ?? creditTo;
  if (party === undefined || !amount || isOwnAccount(party) || wasSaid(leadingName(party), request)) return undefined;
  const known = concerns(party, request) || held.some(({ value }) => sameParty(value, party));
  return known ? undefined : t`The bank’s review is of a payment to “${party}”, which you did not ask for.`;
}

/** Whether a review shows some sign of being of this form. */
function repeatsForm({ held, figures }: FormContents, review: PageState): boolean {
  const said = [review.dialog?.message ?? '', ...review.text.map(({ text }) => text)];
  return said.some(
    (text) =>
      held.some(({ value }) => text.includes(leadingName(value))) ||
      sumsIn(text).some((sum) => sameMoney(sum, figures.amount)),
  );
}

/** A plain link with no form behind it, which most likely only opens a page. */
function isPlainLink({ button, held }: ErrandReading): boolean {
  return button !== undefined && isBareLink(button) && held.length === 0;
}

function errandWarnings(errand: Errand, reading: ErrandReading): Warning[] {
  const { parts, record, request } = errand.context;
  const { button, state, figures, step } = reading;
  const [asked, total] = [sumAsked(request), payable(figures)];
  const fits = step !== 'submit' || !button || errand.isVouchedFor || servesGoal(button, state, request);
  const stranger = sumsIn(button ? captionOf(button) : '').find((sum) => !sameMoney(sum, total));
  const topics = errand.attempt(reading).topics;
  const repeat = otherAttempts(parts.store, record.task, Date.now() - LATELY_MS).findLast(
    (other) =>
      other.status !== 'not-happened' &&
      isDeepStrictEqual(other.topics, topics) &&
      sameMoney(other.figures.amount, figures.amount) &&
      (other.status === 'open' || other.reference !== undefined),
  );
  const passed = record.attempt?.passed ?? [];
  const taken = total ? formatMoney(total) : '';
  const all: [unknown, string, boolean][] = [
    [!fits, t`Nothing about this button matches what you asked for. The model may have been misled by the page.`, true],
    [stranger, t`The button names ${stranger ? formatMoney(stranger) : ''}, which you did not ask for.`, true],
    [
      total && !sameMoney(total, asked),
      asked
        ? t`The bank will take ${taken}, not the ${formatMoney(asked)} that you asked for.`
        : t`The bank will take ${taken} for this.`,
      asked !== undefined,
    ],
    [
      repeat,
      repeat?.status === 'open'
        ? earlierTryWarning().text
        : t`You did this through FinPilot in the last week. This would be a second one.`,
      true,
    ],
    [passed.length > 0, t`You already approved ${quotedList(passed)}, which led to this page.`, false],
  ];
  return all.filter(([applies]) => applies).map(([, text, grave]) => ({ text, grave }));
}

/** What the dialog shows. Every word of it is FinPilot's, the user's or the page's, and none the model's. */
export function errandDialog(errand: Errand, reading: ErrandReading): DialogContent {
  const { change, request } = errand.context;
  const { button, state, key, figures, held, lines, step } = reading;
  const sendsForm = step === 'submit' && !isPlainLink(reading);
  const heading = button?.section ?? '';
  const target = button ? `“${captionOf(button)}”` : t`OK in the bank’s box`;
  const pressed = button && key ? t`${key} on ${target}` : target;
  const { goal = '' } = request;
  const place = [
    { label: t`Page`, value: heading || (state.text.find(({ kind }) => kind === 'heading')?.text ?? '') },
    { label: t`The box says`, value: state.dialog?.message ?? '' },
    { label: t`Beside`, value: held.length === 0 ? (button?.row.slice(0, 200) ?? '') : '' },
  ];
  return {
    sentence: isPlainLink(reading)
      ? t`Follow the link ${pressed} for your errand “${goal}”.`
      : t`Press ${pressed} for your errand “${goal}”.`,
    risk: isPlainLink(reading) ? 'low' : change.risk,
    lines: [
      ...place.filter(({ value }) => value !== ''),
      ...figureLines(figures, change, request),
      ...lines.map(shownLine),
    ],
    notShown: sendsForm
      ? [t`what the bank does on this press`, ...(figures.fee ? [] : [t`whether there is a fee`])]
      : [],
    warnings: errandWarnings(errand, reading),
    askIfCoached: sendsForm && (HANDS_OVER_CONTROL.test(goal) || figures.payee !== undefined),
  };
}
