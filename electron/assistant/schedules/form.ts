// Between a schedule and the words of the Schedules tab.
import { isDeepStrictEqual } from 'node:util';
import { inEnglish, t } from '../../../shared/language.ts';
import type { Amount, Request } from '../../../shared/tasks/requests.ts';
import {
  scheduledTypeSchema,
  type Schedule,
  type ScheduleForm,
  type ScheduleRow,
  type Terms,
  type Timing,
} from '../../../shared/tasks/schedules.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import { plainText } from '../../../shared/text.ts';
import { taughtErrands } from '../../tasks/errands/recipes/names.ts';
import type { Recipe } from '../../tasks/errands/recipes/recipe.ts';
import { amountText } from '../../tasks/wording.ts';
import { consistsOf } from '../reading/phrases.ts';
import { takeSplit, withSplit, type SplitPayment } from '../reading/schedules/split.ts';
import { onlyTimeWords, timingFrom } from '../reading/schedules/timing.ts';
import { errandsNamed, requestFor } from '../reading/taught.ts';
import { tokenize } from '../reading/tokens.ts';
import { readAmount } from '../reading/values/amounts.ts';
import { hasAmountDue, isGold } from '../reading/values/requests.ts';
import { FILLER } from '../reading/vocabulary/grammar.ts';
import { nextDate } from './course.ts';
import { isEstimate, momentOf } from './dates.ts';
import type { Schedules } from './schedules.ts';
import { timingText, titleOf } from './wording.ts';

const MAX_NAMED = 8;

function formOf({ request, timing, remindOnly }: Terms): ScheduleForm {
  return inEnglish(() => ({
    type: scheduledTypeSchema.parse(request.type),
    payee: request.payee ?? '',
    ...(request.goal !== undefined && { goal: request.goal }),
    amount: amountText(request.amount) ?? '',
    when: timingText(timing),
    remindOnly,
  }));
}

/** What waits comes first, and then the soonest. */
export function rowsOf(schedules: Schedules, mode: Mode): ScheduleRow[] {
  const now = momentOf();
  const { all } = schedules;
  const rowOf = (schedule: Schedule): ScheduleRow => {
    const { id, paused, open, last, request, timing } = schedule;
    const next = paused ? null : (nextDate(schedule, now) ?? null);
    return {
      id,
      paused,
      open,
      last,
      title: titleOf(request),
      when: timingText(timing),
      next,
      estimated: next !== null && isEstimate(timing, next),
      awaitsBill: timing.kind === 'before-due' && timing.due === undefined,
      warnings: schedules.warningsOf(schedule, all),
      bank: schedules.siteOf(schedule)?.name ?? null,
      form: formOf(schedule),
    };
  };
  const rank = ({ open, next }: ScheduleRow): string => open?.date ?? next ?? '9';
  return all
    .filter((schedule) => schedule.mode === mode)
    .map(rowOf)
    .sort((a, b) => rank(a).localeCompare(rank(b)));
}

function amountIn(text: string, request: Request): Amount | undefined {
  if (text.trim() === '' || request.type === 'PLAN') return undefined;
  const { amount, rest } = readAmount(tokenize(text.replace(/^\s*the /i, '')), isGold(request));
  const fits =
    amount?.kind === 'minimum' ? request.type === 'CARD_PAY' : amount?.kind !== 'due' || hasAmountDue(request);
  if (!amount || !fits || !consistsOf(rest, FILLER)) throw new Error(t`Give the amount as one figure, such as 500.`);
  return amount;
}

function timingIn(text: string): Timing {
  const words = onlyTimeWords(text);
  const timing = words && timingFrom(words, momentOf().date);
  if (!timing)
    throw new Error(
      t`Say when as in “every month on the 5th”, “the last Friday of every month until March” or “5 January at 6pm”.`,
    );
  return timing;
}

function errandIn(words: string, recipes: Recipe[]): Request {
  const { sure, near } = errandsNamed(words, recipes);
  if (sure) return requestFor(sure, words);
  const names = (near.length > 0 ? near : taughtErrands(recipes)).map(({ goal }) => `“${goal}”`);
  throw new Error(
    names.length > 0
      ? t`Name an errand that was taught at this bank: ${names.slice(-MAX_NAMED).join(', ')}.`
      : t`No errand has been taught at this bank. Tell the assistant “let me show you” first.`,
  );
}

/** What was left as it stood stays exactly so, with whatever the form does not show. `recipes` are its bank's. */
export function termsFrom(form: ScheduleForm, old?: Terms, recipes: Recipe[] = []): Terms {
  const { type, remindOnly } = form;
  const was = old && formOf(old);
  const goal = type === 'ERRAND' ? plainText(form.goal ?? '') : undefined;
  const payee = ['BILL_PAY', 'CARD_PAY', 'TRANSFER'].includes(type) ? plainText(form.payee) : '';
  const sameParty = old && was?.type === type && was.payee === payee && was.goal === goal;
  if (!sameParty && payee === '' && (type === 'BILL_PAY' || type === 'TRANSFER'))
    throw new Error(t`Say who is to be paid.`);
  const fresh = (): Request =>
    goal === undefined ? { type, payee: payee || undefined, source: old?.request.source } : errandIn(goal, recipes);
  const party = sameParty ? old.request : fresh();
  const typed = sameParty && was.amount === form.amount ? party.amount : amountIn(form.amount, party);
  // An errand's words may hold its amount.
  const amount = sameParty ? typed : (typed ?? party.amount);
  if (!sameParty && party.amount && !isDeepStrictEqual(amount, party.amount)) throw new Error(t`Give the amount once.`);
  const timing = old && was?.when === form.when ? old.timing : timingIn(form.when);
  if (timing !== old?.timing && timing.kind === 'before-due' && !hasAmountDue(party))
    throw new Error(t`Only a bill or a card has a due date. Give a day, such as “every month on the 5th”.`);
  return { request: { ...party, amount }, timing, remindOnly };
}

/** A new schedule may be in two parts: "half now and the rest on the 10th". */
export function newTermsFrom(form: ScheduleForm, recipes: Recipe[]): Terms & { split?: SplitPayment } {
  const parts = takeSplit(form.when);
  if (!parts) return termsFrom(form, undefined, recipes);
  const terms = withSplit(termsFrom({ ...form, when: parts.words }, undefined, recipes), parts);
  if (!terms)
    throw new Error(t`Give the whole amount, and one date for the rest: “half now and the rest on the 10th”.`);
  return terms;
}
