import { randomLcg } from 'd3-random';
import { consult } from '../../../electron/planning/consultation.ts';
import { GOALS } from '../../../shared/plan/goals.ts';
import { BLANK, DEBT_KINDS, inputsSchema } from '../../../shared/plan/inputs.ts';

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
  return consult({ ...inputs, asOf: TODAY }, 'summary');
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
      return { name: pick(NAMES), kind: pick(Object.keys(DEBT_KINDS)), balanceMinor, aprPercent, minimumMinor };
    };
    const goal = () => {
      const kind = pick([...Object.keys(GOALS), 'custom', 'custom']);
      const months = 1 + below(pick([26, 120, 600]));
      return { kind, name: GOALS[kind]?.name ?? pick(NAMES), months, targetMinor: upTo(scale * 40) || null };
    };
    yield inputsSchema.parse({
      household: {
        name: pick(['', 'Asha', ...NAMES]),
        age: 16 + below(80),
        status: below(5) === 0 ? 'retired' : 'working',
        incomeMinor: below(40) === 0 ? 0 : scale / 2 + upTo(scale),
        essentialsMinor: upTo(scale * 0.7),
        lifestyleMinor: upTo(scale * 0.3),
        debts: some(4, owing),
        investmentsMinor: upTo(scale * 60),
        savingsMinor: upTo(scale * 5),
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
        seed: 1,
      },
      tax:
        below(3) > 0 ? null : { fy: '2026-27', age: 30, grossSalaryMinor: upTo(scale * 20), paid80cMinor: upTo(2e7) },
    });
  }
}
