import { daysBetween, localDate } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { formatMoney, money, type Money } from '../../../shared/money.ts';
import type { MonthItem } from '../../../shared/plan/month.ts';
import { leadingName, sameName, sameParty } from '../../../shared/text/names.ts';
import { hasAmountOf, hasReference, isCharge, isWith, namesParties } from '../../bank/read/records/rows.ts';
import type { HistoryRow, Attempt } from '../../payment/attempt.ts';
import { payable } from '../../payment/figures.ts';
import { isLarge, isToOwnAccount } from './risk.ts';

const LATELY_DAYS = 7;
const UNUSUAL_TIMES = 3;
/** A payment below this is not warned of as unusually large. */
const UNUSUAL_MARGIN_MINOR = 100_000;
const NEW_PAYEE_DAYS = 30;

export interface Warning {
  text: string;
  /** Whether it makes the payment a high risk. */
  grave: boolean;
  /** The dialog should also ask whether a caller or a message is behind it. */
  askIfCoached?: true;
  /** It says only that no earlier payment was found. */
  first?: true;
}

export interface Past {
  amount: Money;
  date: string | undefined;
  source: 'finpilot' | 'unconfirmed' | 'history' | 'autopay';
}

function when(date: string, today: string): string {
  const days = daysBetween(date, today);
  return days <= 0 ? t`today` : days === 1 ? t`yesterday` : t`${days} days ago`;
}

/** Earlier payments to the same party, newest first, from FinPilot's journal and the bank's history. */
export function pastPayments(attempt: Attempt, earlier: Attempt[]): Past[] {
  const { counterparty, figures, proof, before } = attempt;
  const sameBill = (other: string | undefined): boolean =>
    !other || !figures.consumer || sameParty(other, figures.consumer);
  const own = earlier.filter(
    (other) =>
      other.status !== 'not-happened' &&
      other.proof === proof &&
      sameName(other.counterparty, counterparty) &&
      sameBill(other.figures.consumer),
  );
  const listed = (row: HistoryRow): boolean =>
    (row.direction ?? proof) === proof &&
    row.status !== 'reversed' &&
    isWith(row, counterparty, figures.consumer) &&
    (!isCharge(row, attempt) || hasAmountOf(row, attempt));
  const rows = (before?.rows ?? []).filter(
    (row) => listed(row) && !own.some((other) => hasReference(row, other.reference)),
  );
  return [
    ...own.toReversed().flatMap((other): Past[] => {
      const amount = other.figures.amount ?? payable(other.figures);
      return amount
        ? [
            {
              amount,
              date: localDate(new Date(other.at)),
              source: other.status === 'open' ? 'unconfirmed' : 'finpilot',
            },
          ]
        : [];
    }),
    ...rows.map(({ amount, date, description }): Past => ({
      amount,
      date,
      source: /auto ?-?(pay|debit)|\b(nach|ecs)\b/i.test(description) ? 'autopay' : 'history',
    })),
  ];
}

function repeatWarning(past: Past[], sums: Money[], name: string, today: string): Warning | undefined {
  const lately = past.filter(({ date }) => date !== undefined && daysBetween(date, today) <= LATELY_DAYS);
  const repeat =
    past.find(({ source }) => source === 'unconfirmed') ??
    lately.find(({ amount }) => sums.some((sum) => sum.minor === amount.minor)) ??
    lately.find(({ source }) => source === 'autopay');
  if (!repeat) return undefined;
  const [sum, day] = [formatMoney(repeat.amount), when(repeat.date ?? today, today)];
  const texts = {
    unconfirmed: t`A payment of ${sum} ${name} ${day} is still unconfirmed. If it went through, this would be a second one.`,
    finpilot: t`You already paid ${sum} ${name} ${day}, through FinPilot. This would be a second payment.`,
    history: t`The bank’s history already shows ${sum} ${name} ${day}. This would be a second payment.`,
    autopay: t`Autopay already paid ${sum} ${name} ${day}. This would be a second payment.`,
  };
  return { text: texts[repeat.source], grave: true };
}

function unusualWarning(past: Past[], sum: Money, name: string): Warning | undefined {
  const amounts = past.map(({ amount }) => amount.minor).sort((a, b) => a - b);
  const usual = amounts[Math.floor(amounts.length / 2)];
  if (usual === undefined || sum.minor < usual * UNUSUAL_TIMES || sum.minor - usual < UNUSUAL_MARGIN_MINOR)
    return undefined;
  return {
    text: t`This is far above what you usually pay ${name}, which is about ${formatMoney(money(usual, sum.currency))}.`,
    grave: true,
  };
}

/** A small earlier payment does not make the payee familiar: fraudsters often ask for one as a test. */
function newPayeeWarning(
  payee: string,
  sum: Money,
  past: Past[],
  earlier: Attempt[],
  today: string,
): Warning | undefined {
  const added = earlier.findLast(
    ({ proof, status, counterparty }) =>
      proof === 'payee' && status !== 'not-happened' && sameName(counterparty, payee),
  );
  const day = added && localDate(new Date(added.at));
  if (!day || daysBetween(day, today) > NEW_PAYEE_DAYS) return undefined;
  if (!isLarge(sum) || past.some(({ amount }) => isLarge(amount))) return undefined;
  const text = t`You added ${payee} as a payee ${when(day, today)}, and this is your first large payment to them.`;
  return { text, grave: true, askIfCoached: true };
}

/** Letters of other alphabets that pass for Latin ones. */
function disguiseWarning(name: string): Warning | undefined {
  const mixed = /\p{Script=Latin}/u.test(name) && /[\p{Script=Cyrillic}\p{Script=Greek}]/u.test(name);
  return mixed
    ? { text: t`The payee’s name mixes alphabets, which can disguise one name as another.`, grave: true }
    : undefined;
}

export function earlierTryWarning(): Warning {
  return {
    text: t`An earlier try at this is still unconfirmed. If it went through, this would be a second one.`,
    grave: true,
  };
}

/** What the user should know before approving `attempt`, given FinPilot's earlier attempts. A plan's payment is `planned`. */
export function warningsFor(attempt: Attempt, earlier: Attempt[], now = new Date(), planned?: MonthItem): Warning[] {
  const { figures, counterparty, proof, before } = attempt;
  const total = payable(figures);
  const disguise = disguiseWarning(counterparty);
  if (proof !== 'debit') {
    const open = earlier.some(
      (other) =>
        other.status === 'open' &&
        other.proof === proof &&
        (other.counterparty === counterparty || sameName(other.counterparty, counterparty)),
    );
    return [disguise, open ? earlierTryWarning() : undefined].filter((warning) => warning !== undefined);
  }

  const past = pastPayments(attempt, earlier);
  const purpose = counterparty === 'gold' ? t`for gold` : t`for ${counterparty}`;
  const name = figures.payee === undefined ? purpose : t`to ${leadingName(counterparty)}`;
  const sums = [total, figures.amount].filter((sum) => sum !== undefined);
  const unread = {
    text: t`I could not read the bank’s history, so I cannot check whether this has been paid already.`,
    grave: false,
  };
  const text = namesParties(before?.rows ?? [])
    ? t`This looks like a first payment ${name}: your recent history shows none.`
    : t`The bank’s history does not say who was paid, so I cannot check whether this has been paid already.`;
  const first: Warning = { text, grave: false, ...(namesParties(before?.rows ?? []) && { first: true }) };
  // A plan's payment is expected to differ from the usual amount, and may be an extra one just after the instalment.
  const isInstalment = ({ source, amount }: Past): boolean =>
    source === 'autopay' || (source !== 'unconfirmed' && amount.minor === planned?.debt?.minimumMinor);
  const toNewPayee = total && newPayeeWarning(leadingName(counterparty), total, past, earlier, localDate(now));
  return [
    disguise,
    toNewPayee,
    repeatWarning(planned?.debt ? past.filter((each) => !isInstalment(each)) : past, sums, name, localDate(now)),
    planned || isToOwnAccount(attempt) ? undefined : total && unusualWarning(past, total, name),
    before?.rows
      ? past.length === 0 && figures.payee !== undefined && !toNewPayee && !isToOwnAccount(attempt)
        ? first
        : undefined
      : unread,
  ].filter((warning) => warning !== undefined);
}
