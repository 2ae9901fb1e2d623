import { isDeepStrictEqual } from 'node:util';
import { amountInWords } from '../../../shared/amount-words.ts';
import type { Review } from '../../../shared/approval.ts';
import { DAY_MS } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { formatMoney, sameMoney } from '../../../shared/money.ts';
import type { Key } from '../../bank/gate/action-lock.ts';
import type { Facts } from '../../bank/read/facts.ts';
import { sumsIn } from '../../bank/read/figures-in-text.ts';
import { isBareLink } from '../../bank/find/menu-links.ts';
import { leadingName, sameParty } from '../../../shared/text/names.ts';
import type { Response } from '../../bank/read/responses.ts';
import { isOwnAccount } from '../../bank/find/shapes.ts';
import { captionOf, type PageElement, type PageState } from '../../bank/page/page-state.ts';
import { HIGH_RISK_MINOR } from '../commit/review.ts';
import type { Warning } from '../commit/warnings.ts';
import { departures, payable } from '../figures.ts';
import { linesOf, shownLine } from '../lines.ts';
import { otherAttempts } from '../task-record.ts';
import { quotedList } from '../wording.ts';
import type { Contents, Errand } from './errand.ts';
import { fieldsWith } from './form.ts';
import { concerns, sumAsked, wasSaid } from './goal.ts';
import { servesGoal } from './relevance.ts';

const LATELY_MS = 7 * DAY_MS;
/** What fraudsters talk people into. */
const HANDS_OVER_CONTROL = /\b(nominee|limit|international|link|mandate|standing|register|device|access)\b/i;

/** What an errand is ready to press, and what that would send. */
export interface Offer {
  state: PageState;
  /** Absent for the OK of the bank's own box. */
  button: PageElement | undefined;
  key?: Key | undefined;
  contents: Contents;
  /** It confirms a review of what was approved before. */
  confirms: boolean;
}

export function formOffer(errand: Errand, state: PageState, button: PageElement, key: Key | undefined): Offer {
  return { state, button, key, contents: errand.contentsOf(fieldsWith(button, state), state), confirms: false };
}

/** A review page or a confirm() box as an offer, with the costs that it states. */
export function reviewOffer(before: Contents, state: PageState, response: Response): Offer | undefined {
  if (response.kind !== 'confirm' && (response.kind !== 'review' || !response.button)) return undefined;
  const { amount, fee, tax, total, source } = response.facts;
  const stated = Object.entries({ amount, fee, tax, total, source }).filter(
    ([, value]) => typeof value === 'string' || (value && value.minor !== 0),
  );
  const contents = { ...before, figures: { ...before.figures, ...Object.fromEntries(stated) } };
  return { state, button: response.kind === 'review' ? response.button : undefined, contents, confirms: true };
}

/** Why a review is of something that the user never asked for, if it is. */
export function strayed(errand: Errand, { held }: Contents, { payee, creditTo, amount }: Facts): string | undefined {
  const { request } = errand.walk;
  const asked = sumAsked(request);
  if (asked && amount && !sameMoney(asked, amount))
    return t`The bank’s review shows ${formatMoney(amount)}, not the ${formatMoney(asked)} that you asked for.`;
  const party = payee ?? creditTo;
  if (party === undefined || !amount || isOwnAccount(party) || wasSaid(leadingName(party), request)) return undefined;
  const known = concerns(party, request) || held.some(({ value }) => sameParty(value, party));
  return known ? undefined : t`The bank’s review is of a payment to “${party}”, which you did not ask for.`;
}

/** Whether an approval of `approved` covers its review: the same figures, and some sign that it is of the same thing. */
export function covers(approved: Offer, review: Offer): boolean {
  const [was, is] = [approved.contents.figures, review.contents.figures];
  if (departures(was, is).length > 0 || !sameMoney(payable(was), payable(is))) return false;
  const said = [review.state.dialog?.message ?? '', ...review.state.text.map(({ text }) => text)];
  const repeats = (text: string): boolean =>
    approved.contents.held.some(({ value }) => text.includes(leadingName(value))) ||
    sumsIn(text).some((sum) => sameMoney(sum, was.amount));
  return said.some(repeats);
}

export function sameOffer(a: Offer, b: Offer): boolean {
  const outline = ({ button, state, contents }: Offer): unknown =>
    JSON.parse(
      JSON.stringify([button && captionOf(button), button?.href, state.dialog, contents.figures, contents.lines]),
    );
  return isDeepStrictEqual(outline(a), outline(b));
}

/** A plain link with no form behind it, which can be taken to have only opened a page. */
export function isPlainLink({ button, contents }: Offer): boolean {
  return button !== undefined && isBareLink(button) && contents.held.length === 0;
}

function warningsFor(errand: Errand, offer: Offer): Warning[] {
  const { parts, record, request, lessons } = errand.walk;
  const { button, state, contents, confirms } = offer;
  const [asked, total] = [sumAsked(request), payable(contents.figures)];
  const fits = confirms || !button || servesGoal(button, state, request);
  const stranger = sumsIn(button ? captionOf(button) : '').find((sum) => !sameMoney(sum, total));
  const topics = errand.attempt(contents, 'finpilot').topics;
  const repeat = otherAttempts(parts.store, record.task, Date.now() - LATELY_MS).findLast(
    (other) =>
      other.status !== 'not-happened' &&
      isDeepStrictEqual(other.topics, topics) &&
      sameMoney(other.figures.amount, contents.figures.amount) &&
      (other.status === 'open' || other.reference !== undefined),
  );
  const passed = record.attempt?.passed ?? [];
  const taken = total ? formatMoney(total) : '';
  const all: [unknown, string, boolean][] = [
    [lessons.askingAgain, lessons.askingAgain ?? '', false],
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
        ? t`An earlier try at this is still unconfirmed. If it went through, this would be a second one.`
        : t`You did this through FinPilot in the last week. This would be a second one.`,
      true,
    ],
    [passed.length > 0, t`You already approved ${quotedList(passed)}, which led to this page.`, false],
  ];
  return all.filter(([applies]) => applies).map(([, text, grave]) => ({ text, grave }));
}

/** What the dialog shows. Every word of it is FinPilot's, the user's or the page's, and none the model's. */
export function reviewOf(errand: Errand, offer: Offer): Review {
  const { parts, change, request } = errand.walk;
  const { button, state, key, contents } = offer;
  const { figures } = contents;
  const site = parts.bank.site();
  const total = payable(figures);
  const warnings = warningsFor(errand, offer);
  const heading = button?.section ?? '';
  const target = button ? `“${captionOf(button)}”` : t`OK in the bank’s box`;
  const pressed = button && key ? t`${key} on ${target}` : target;
  const { goal = '' } = request;
  const context = [
    { label: t`Page`, value: heading || (state.text.find(({ kind }) => kind === 'heading')?.text ?? '') },
    { label: t`The box says`, value: state.dialog?.message ?? '' },
    { label: t`Beside`, value: contents.held.length === 0 ? (button?.row.slice(0, 200) ?? '') : '' },
  ];
  return {
    sentence: isPlainLink(offer)
      ? t`Follow the link ${pressed} for your errand “${goal}”.`
      : t`Press ${pressed} for your errand “${goal}”.`,
    mode: site.mode,
    siteName: site.name,
    origin: URL.parse(state.url)?.origin ?? site.url,
    risk:
      warnings.some(({ grave }) => grave) || (total?.minor ?? 0) >= HIGH_RISK_MINOR
        ? 'high'
        : isPlainLink(offer)
          ? 'low'
          : change.risk,
    total: total && { figures: formatMoney(total), words: amountInWords(total) },
    lines: [
      ...context.filter(({ value }) => value !== ''),
      ...linesOf(figures, change, request),
      ...contents.lines.map(shownLine),
    ],
    notShown:
      offer.confirms || isPlainLink(offer)
        ? []
        : [t`what the bank does on this press`, ...(figures.fee ? [] : [t`whether there is a fee`])],
    warnings: warnings.map(({ text }) => text),
    askIfCoached:
      !offer.confirms && !isPlainLink(offer) && (HANDS_OVER_CONTROL.test(goal) || figures.payee !== undefined),
  };
}
