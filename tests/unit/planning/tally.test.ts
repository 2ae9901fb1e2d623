import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { tally } from '../../../electron/assistant/plan/tally.ts';
import { money } from '../../../shared/money.ts';

const amount = fc.integer({ min: 0, max: 60_000_00 });
const some = fc.array(fc.integer({ min: 1, max: 40_000_00 }), { maxLength: 3 });
const month = fc.record({
  ...{ plannedMinor: amount, minimumMinor: amount, purchasesMinor: amount, interestMinor: amount, payable: amount },
  ...{ own: some, held: some, byHand: some, whole: fc.boolean(), ticked: fc.boolean() },
});
const sum = (amounts: number[]) => amounts.reduce((total, each) => total + each, 0);

test('each rupee of a card’s item is in one place, none is left to pay twice, and no more is done than the debt fell', () => {
  const property = fc.property(
    month,
    ({ plannedMinor, minimumMinor, purchasesMinor, interestMinor, whole, ticked, ...given }) => {
      const debt = { name: 'Card', kind: 'card', minimumMinor, purchasesMinor };
      const item = { key: 'card', kind: 'debt', plannedMinor, debt };
      const task = (from: string) => (amountMinor: number) => ({
        item,
        evidence: { from, date: '2026-06-02', amountMinor, countedMinor: amountMinor },
      });
      const seen = {
        kept: { items: [item], ways: {}, ticks: ticked ? { card: plannedMinor } : {} },
        debts: [{ ...debt, key: 'card', charges: { accountId: 1, whole, purchasesMinor, interestMinor } }],
        started: [...given.own.map(task('receipt')), ...given.held.map(task('unconfirmed'))],
        outside: given.byHand.map((minor) => ({
          to: 'debt',
          date: '2026-06-03',
          amount: money(minor),
          isCardBill: true,
          known: 'books',
          cardId: 1,
        })),
        moves: [],
      };
      const [result] = tally(seen as never, new Map([['card', given.payable]])).items;
      const { doneMinor, heldMinor, chargedMinor, unowedMinor, divertedMinor, leftMinor } = result;
      const parts = [doneMinor, heldMinor, chargedMinor, unowedMinor, divertedMinor, leftMinor];
      const givenMinor =
        sum([...given.own, ...given.held]) + Math.max(0, sum(given.byHand) - minimumMinor - purchasesMinor);
      const fellMinor = sum([...given.own, ...given.byHand]) - purchasesMinor - interestMinor;

      expect(Math.min(...parts)).toBeGreaterThanOrEqual(0);
      expect(leftMinor).toBe(ticked ? 0 : Math.max(0, Math.min(plannedMinor, given.payable) - givenMinor));
      if (!ticked && givenMinor <= plannedMinor) expect(sum(parts)).toBe(plannedMinor);
      if (whole || !ticked) expect(doneMinor).toBeLessThanOrEqual(Math.max(0, fellMinor));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});
