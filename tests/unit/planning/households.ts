import { randomLcg } from 'd3-random';
import { consult } from '../../../electron/planning/consultation.ts';
import { inStep } from '../../../electron/planning/orchestrator.ts';
import { GOALS } from '../../../shared/plan/goals.ts';
import { BLANK, BLANK_EARNER, debtKindNames, inputsSchema, PRIORITIES } from '../../../shared/plan/inputs.ts';

export const TODAY = '2026-04-15';

/** Names that look like markup, figures, firms or promises. */
const NAMES = [
  'Card',
  'HDFC Regalia',
  'Loan #2 (2024)',
  '₹5L top-up',
  'LIC',
  '7',
  'गृह ऋण',
  'Guaranteed',
  'a.*b',
  'Tata Capital',
];

export function debt(name, rupees, aprPercent, minimum, kind = 'other') {
  return { name, kind, balanceMinor: rupees * 100, aprPercent, minimumMinor: minimum * 100 };
}

/** ₹1,00,000 in and ₹60,000 out, with a full buffer, unless told otherwise. */
export function inputsWith(household = {}, others = {}) {
  const usual = { age: 30, incomeMinor: 1_00_000_00, essentialsMinor: 40_000_00, lifestyleMinor: 20_000_00 };
  return {
    ...BLANK,
    ...others,
    household: { ...BLANK.household, ...usual, emergencyFundMinor: 10_00_000_00, ...household },
  };
}

export function partsOf(inputs) {
  return consult({ ...inputs, asOf: TODAY });
}

/** From paise to crores, in surplus and in deficit, with rates on and beside each threshold. */
export function* seededHouseholds(count: number, seed: number) {
  const random = randomLcg(seed);
  const below = (limit) => Math.floor(random() * limit);
  const pick = (items) => items[below(items.length)];
  const upTo = (minor) => (below(12) === 0 ? 0 : below(3) === 0 ? below(minor) : 100 * below(minor / 100));
  const some = (most, make) => Array.from({ length: Math.max(0, below(most + 2) - 1) }, make);

  for (let made = 0; made < count; made += 1) {
    const scale = pick([300, 20_000_00, 60_000_00, 1_50_000_00, 1_50_000_00, 10_00_000_00, 2e9]);
    const owing = () => {
      const balanceMinor = upTo(scale * pick([0.2, 2, 10, 40]));
      const aprPercent = pick([0, 9.99, 10, 14.99, 15, below(1500) / 100, below(1500) / 100, below(600) / 10]);
      const minimumMinor = upTo(Math.min(scale / 4, balanceMinor * pick([0.02, 0.1, 0.1, 1.5])));
      const [name, kind] = [pick(NAMES), pick(Object.keys(debtKindNames()))];
      return { name, kind, balanceMinor, aprPercent, minimumMinor, purchasesMinor: upTo(scale / 5) };
    };
    const goal = () => {
      const kind = pick([...Object.keys(GOALS), 'custom', 'custom']);
      const months = 1 + below(pick([26, 120, 600]));
      const asset = () => ({ name: pick(NAMES), from: pick(['savings', 'investments']), amountMinor: upTo(scale * 2) });
      return {
        kind,
        name: GOALS[kind]?.name() ?? pick(NAMES),
        months,
        targetMinor: upTo(scale * pick([3, 40])) || null,
        priority: pick(PRIORITIES),
        ...(below(4) === 0 && { inflationPercent: below(13) }),
        ...(below(4) === 0 && { assets: some(2, asset) }),
      };
    };
    const age = 16 + below(pick([44, 44, 80]));
    const earner = () => ({
      ...BLANK_EARNER,
      name: pick(NAMES),
      age: pick([null, Math.max(16, age - 8 + below(16))]),
      retirementAge: pick([null, 45 + below(25)]),
      retired: below(10) === 0,
      grossSalaryMinor: pick([null, upTo(scale * 12)]),
      bonusMinor: pick([0, upTo(scale * 2)]),
      epfMinor: pick([0, upTo(scale / 10)]),
      npsMinor: pick([0, 0, upTo(scale / 20)]),
      pensionMinor: pick([0, 0, upTo(scale / 2)]),
      tax: below(4) > 0 ? null : { fy: '2026-27', age: 30, paid80cMinor: upTo(2e7) },
    });
    const sip = () => ({ name: pick(NAMES), monthlyMinor: upTo(scale / 6), fixed: below(4) === 0 });
    const bill = () => ({
      name: pick(NAMES),
      amountMinor: upTo(scale),
      month: pick([null, 1 + below(12)]),
      years: pick([null, 1 + below(15)]),
    });
    const inputs = inputsSchema.parse({
      household: {
        name: pick(['', 'Asha', ...NAMES]),
        age,
        status: below(5) === 0 ? 'retired' : 'working',
        incomeMinor: below(40) === 0 ? 0 : scale / 2 + upTo(scale),
        essentialsMinor: upTo(scale * 0.7),
        lifestyleMinor: upTo(scale * 0.3),
        yearly: some(2, bill),
        oneOffs: [],
        sips: some(3, sip),
        earners: some(2, earner),
        debts: some(4, owing),
        retirementFundsMinor: upTo(scale * 30),
        investmentsMinor: upTo(scale * 60),
        savingsMinor: upTo(scale * pick([0.5, 5, 30])),
        emergencyFundMinor: upTo(scale * pick([0.5, 3, 10])),
        lifeCoverMinor: upTo(scale * 200),
        healthCoverMinor: upTo(scale * 10),
      },
      goals: some(3, goal),
      temperament: { stability: 1 + below(5), reaction: pick(['sell', 'wait', 'buy']), dependants: below(5) },
      assumptions: {
        inflationPercent: below(121) / 10,
        returnPercent: below(151) / 10,
        retirementAge: 45 + below(25),
        pensionRises: below(2) === 0,
        method: pick(['avalanche', 'avalanche', 'snowball']),
        seed: 1,
      },
    });
    yield inStep(inputs);
  }
}
