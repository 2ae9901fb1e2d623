import { expect, test } from 'vitest';
import { Household } from './household.ts';

async function requestsFrom(message: string) {
  using home = new Household();
  await home.say(message);
  return home.store.tasks.search(home.site.mode, {}).tasks.map(({ request }) => request);
}

const due = { kind: 'due' };

test.each([
  [
    'Pay only the gas, water and Tata Play bills',
    ['gas', 'water', 'Tata Play'].map((payee) => ({ type: 'BILL_PAY', payee, amount: due })),
  ],
  ['pay my jio bill and my credit card bill', [{ type: 'BILL_PAY', payee: 'Jio', amount: due }, { type: 'CARD_PAY' }]],
])('“%s” is one sitting', async (message, picked) => {
  expect(await requestsFrom(message)).toContainEqual({ type: 'BILL_PAY', dueBy: 'any', picked });
});

test.each(['Pay Jio 299 and Airtel 500', 'Pay the gas bill and send 500 to Priya'])(
  '“%s” stays two tasks',
  async (message) => {
    expect((await requestsFrom(message)).map(({ picked }) => picked)).toEqual([undefined, undefined]);
  },
);
