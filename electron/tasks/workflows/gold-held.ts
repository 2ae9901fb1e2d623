import { t } from '../../../shared/language.ts';
import { formatGrams, formatMoney, GRAM_PLACES, money } from '../../../shared/money.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import { phrase } from '../../../shared/text.ts';
import type { Saying } from '../chat.ts';
import type { BankFacts, Workflow } from '../workflow.ts';

/** Gives both the holding and the rates, starting with the one that was asked for. */
export function sayGold({ held, buy, sell, rate, beforeTax }: BankFacts['gold'], request: Request): Saying {
  const rates = phrase(
    buy &&
      (beforeTax
        ? t`The rate to buy is ${formatMoney(buy)} a gram, before GST.`
        : t`The rate to buy is ${formatMoney(buy)} a gram.`),
    sell && t`The bank pays ${formatMoney(sell)} a gram if you sell.`,
    !buy && !sell && (rate ? t`The bank’s rate is ${formatMoney(rate)} a gram.` : t`I could not read the bank’s rate.`),
  );
  const worth = held && sell && money(Math.floor((held * sell.minor) / 10 ** GRAM_PLACES), sell.currency);
  const holding =
    held === undefined
      ? request.type === 'GOLD_HELD' && t`I could not read how much gold you hold.`
      : held === 0
        ? t`You hold no gold at this bank.`
        : phrase(
            t`You hold ${formatGrams(held)} of gold.`,
            !!worth && t`Sold now, it would fetch ${formatMoney(worth)}.`,
          );
  const suggestions = [
    { label: t`Buy gold`, says: 'Buy gold' },
    ...(held ? [{ label: t`Sell gold`, says: 'Sell gold' }] : []),
  ];
  return {
    text: request.type === 'GOLD_HELD' ? phrase(holding, rates) : phrase(rates, holding),
    card: { kind: 'suggestions', suggestions },
  };
}

export default {
  type: 'GOLD_HELD',
  examples: 'gold-held',
  title: () => t`Show my gold`,
  nodes: { answer: { do: 'answer', from: 'gold', say: sayGold } },
} satisfies Workflow;
