import { grams, parseGrams, parseRupees, rupees } from '../amounts.ts';
import { ACCOUNTS, CARD, CONNECTIONS } from '../customer.ts';
import { checkDeposit, termText } from './deposits.ts';
import { priceByRupees, priceByWeight, type GoldMarket } from './gold.ts';
import { DEPOSIT_PAYEE, GOLD_PAYEE } from '../identity.ts';
import { balanceAfter, goldAfter } from '../history/ledger.ts';
import { billNarration, narration, ownAccountNarration, payeeNarration } from '../history/narration.ts';
import type { Payment, PaymentOrder } from './orders.ts';
import { accountNamed } from '../history/passbook.ts';
import type { Movement, Payee } from '../records.ts';
import { Refusal } from '../refusal.ts';
import { checkMode, type TransferMode } from './transfer-modes.ts';
import { checkUpi } from './upi.ts';

const LIMITS_MINOR: Record<Payment['kind'], number> = {
  BILL_PAY: 2_00_000_00,
  CARD_PAY: 2_00_000_00,
  GOLD_BUY: 2_00_000_00,
  GOLD_SELL: 2_00_000_00,
  TRANSFER: 5_00_000_00,
  DEPOSIT_OPEN: 10_00_000_00,
};
const GOLD_MINIMUM_MINOR = 10_00;
const REMARK = /^[^\p{Cc}]{0,60}$/u;

/** What a payment is judged against. */
interface Standing {
  movements: Movement[];
  payees: Payee[];
  market: GoldMarket;
  feeMinor: number;
  today: string;
}

type Priced = Omit<Payment, 'account' | 'feeMinor'>;

export function checkAmount(typed: string): number {
  const amountMinor = parseRupees(typed);
  if (amountMinor === undefined) {
    throw new Refusal('Invalid amount. Enter rupees above zero, with at most two decimal places.');
  }
  return amountMinor;
}

function priceBill(order: Extract<PaymentOrder, { biller: string }>): Priced {
  const connections = CONNECTIONS.filter(({ biller }) => biller === order.biller);
  if (connections.length === 0) throw new Refusal('Choose a biller.');
  const bill = connections.find(({ consumerNumber }) => consumerNumber === order.consumerNumber);
  if (!bill) throw new Refusal(`Choose one of your ${order.biller} connections.`);
  return {
    kind: bill === CARD ? 'CARD_PAY' : 'BILL_PAY',
    payee: bill.biller,
    amountMinor: checkAmount(order.amount),
    description: billNarration(bill),
    bill: { consumerNumber: bill.consumerNumber, nickname: bill.nickname },
  };
}

function priceGold(order: Extract<PaymentOrder, { kind: 'GOLD_BUY' | 'GOLD_SELL' }>, standing: Standing): Priced {
  const buying = order.kind === 'GOLD_BUY';
  const quote = order.quote === undefined ? undefined : standing.market.honour(order.quote);
  const rates = quote ?? standing.market.rates();
  const units = order.grams === undefined ? undefined : parseGrams(order.grams);
  if (order.grams !== undefined && units === undefined) {
    throw new Refusal('Invalid weight. Enter grams above zero, with at most four decimal places.');
  }
  const price =
    units === undefined
      ? priceByRupees(buying, rates, checkAmount(order.amount ?? ''))
      : priceByWeight(buying, rates, units);
  if (order.amount !== undefined && checkAmount(order.amount) !== price.amountMinor) {
    throw new Refusal('The amount and the weight do not agree. Enter only one of them.');
  }
  if (price.amountMinor < GOLD_MINIMUM_MINOR) {
    throw new Refusal(`Invalid amount. The smallest gold order is ${rupees(GOLD_MINIMUM_MINOR)}.`);
  }
  return {
    kind: order.kind,
    payee: GOLD_PAYEE,
    amountMinor: price.amountMinor,
    description: narration(buying ? 'GOLD BUY' : 'GOLD SELL', GOLD_PAYEE, `${grams(price.units)} g`),
    gold: { ...price, validity: quote && { seconds: quote.seconds, expiresAt: quote.expiresAt } },
  };
}

function priceTransfer(order: Extract<PaymentOrder, { kind: 'TRANSFER' }>, payees: Payee[]): Priced {
  const remark = order.remark?.trim() ?? '';
  if (!REMARK.test(remark)) throw new Refusal('Keep the remark to one line of at most 60 characters.');
  if (order.payee === order.account) throw new Refusal('Choose two different accounts.');
  if (order.mode === 'UPI') {
    const amountMinor = checkAmount(order.amount);
    const { id, holder } = checkUpi(order.payee, amountMinor);
    const transfer = { accountNumber: id, ownAccount: false, remark, mode: order.mode, holder } as const;
    return { kind: 'TRANSFER', payee: id, amountMinor, description: narration('UPI', holder, id, remark), transfer };
  }
  const to = (accountNumber: string, ownAccount: boolean, description: string, mode?: TransferMode): Priced => ({
    kind: 'TRANSFER',
    payee: order.payee,
    amountMinor: checkAmount(order.amount),
    description,
    transfer: { accountNumber, ownAccount, remark, mode },
  });
  const own = ACCOUNTS.find(({ name }) => name === order.payee);
  if (own) return to(own.number, true, ownAccountNarration('TO', own, remark));
  const payee = payees.find(({ name }) => name === order.payee);
  if (!payee) throw new Refusal('Choose a saved payee or one of your own accounts.');
  const mode = order.mode === undefined ? undefined : checkMode(order.mode, checkAmount(order.amount));
  return to(payee.accountNumber, false, payeeNarration(payee, remark, mode), mode);
}

function priceDeposit(order: Extract<PaymentOrder, { kind: 'DEPOSIT_OPEN' }>, today: string): Priced {
  const amountMinor = checkAmount(order.amount);
  const deposit = checkDeposit(order, amountMinor, today);
  const description = narration('FD BOOKING', DEPOSIT_PAYEE, termText(deposit));
  return { kind: order.kind, payee: DEPOSIT_PAYEE, amountMinor, description, deposit };
}

function priceOrder(order: PaymentOrder, standing: Standing): Priced {
  if ('biller' in order) return priceBill(order);
  if (order.kind === 'TRANSFER') return priceTransfer(order, standing.payees);
  return order.kind === 'DEPOSIT_OPEN' ? priceDeposit(order, standing.today) : priceGold(order, standing);
}

export function checkPayment(order: PaymentOrder, standing: Standing): Payment {
  const account = accountNamed(order.account);
  const priced = priceOrder(order, standing);
  const limitMinor = LIMITS_MINOR[priced.kind];
  if (priced.amountMinor > limitMinor) {
    throw new Refusal(`This amount is over the limit of ${rupees(limitMinor)} for one transaction.`);
  }
  const selling = priced.kind === 'GOLD_SELL';
  const feeMinor = selling ? 0 : standing.feeMinor;
  const heldUnits = goldAfter(standing.movements);
  if (selling && priced.gold && priced.gold.units > heldUnits) {
    throw new Refusal(`Insufficient gold. You hold ${grams(heldUnits)} g.`);
  }
  if (!selling && priced.amountMinor + feeMinor > balanceAfter(standing.movements, account)) {
    throw new Refusal(`Insufficient funds in your ${account.name}.`);
  }
  return { ...priced, feeMinor, account: { name: account.name, number: account.number } };
}
