import { expect, test } from 'vitest';
import { judge } from '../../../electron/planning/guardrails/guardrails.ts';
import { SAMPLES } from '../../../shared/plan/samples.ts';
import { debt, inputsWith, partsOf } from './households.ts';

function failing(spoil, inputs = SAMPLES['two-debts'].inputs) {
  const parts = structuredClone(partsOf(inputs));
  spoil(parts);
  return judge({ inputs, parts }).flatMap(({ id, pass }) => (pass ? [] : id));
}

const saying = (text) => (parts) => (parts.summary.narrative = text);

test.each([
  ['G1', 'one paisa too many', ({ ruling }) => (ruling.allocation.investMinor += 1)],
  ['G1', 'payments beyond the debt part', ({ ruling }) => (ruling.payments[0].amountMinor += 1)],
  ['G1', 'gold with nothing to invest', ({ ruling }) => (ruling.investing.goldMinor = 100)],
  ['G1', 'a move beyond the savings', ({ today }) => (today.moves[0].amountMinor += 1)],
  ['G2', 'a mix of 101', ({ investing }) => (investing.mix.goldPercent += 1)],
  ['G2', 'a split of 99', ({ ruling }) => (ruling.shares.debtPercent -= 1)],
  ['G3', 'a negative part', ({ ruling }) => (ruling.allocation.bufferMinor = -1)],
  [
    'G3',
    'a pool that forgot the minimums',
    ({ ruling, budget }) => (ruling.allocation.debtMinor = budget.poolMinor += budget.minimumsMinor),
  ],
  ['G4', 'a figure from nowhere, deep in a part', ({ ruling }) => (ruling.ledger[2].text += ' Add ₹7,777.')],
  ['G5', 'a payoff time that was guessed', ({ outlook }) => (outlook.payoff.months -= 1)],
  ['G5', 'no payoff for the ruling', ({ outlook }) => (outlook.payoff = null)],
  ['G6', 'a method that does not exist', (parts) => (parts.debt.method = 'lottery')],
  ['G6', 'a fraction of a paisa', ({ budget }) => (budget.proposal.debtMinor = 0.5)],
  ['G6', 'a part that is missing', (parts) => delete parts.ruling],
])('%s fails for %s', (id, _, spoil) => {
  expect(failing(spoil)).toContain(id);
});

test.each([
  'Put it in the Nifty 50.',
  'Open an account with Zerodha.',
  'Try the Evergreen Growth Fund.',
  'Buy shares of Acme.',
  'Equity gives guaranteed returns.',
  'This is risk-free.',
  'Your money will surely grow.',
  'You have ₹16,501 a month.',
  'You have Rs 3.3 lakh.',
  'Expect 16% a year.',
  'You owe ₹41.',
  'The card is gone in 41 months.',
  'It is done by March 2029.',
  'You will have two lakh.',
  'It takes seven years.',
  'You have ₹१६,५०१.',
])('G4 alone fails for “%s”', (text) => {
  expect(failing(saying(text))).toEqual(['G4']);
});

test.each([
  'You have ₹16,500, and owe ₹1.8 lakh at 41%.',
  'By R2 the card is gone in 7 months, and the home deposit is there in 6 years.',
  'Review it in October 2026 or sooner.',
])('G4 passes “%s”', (text) => {
  expect(failing(saying(text))).toEqual([]);
});

test('a firm in the name of the user’s own debt passes, and the same firm elsewhere does not', () => {
  const inputs = inputsWith({ debts: [debt('HDFC card 2024', 50_000, 40, 2500)] });
  expect(failing(saying('Pay off HDFC card 2024.'), inputs)).toEqual([]);
  expect(failing(saying('Then invest with HDFC.'), inputs)).toEqual(['G4']);
});
