import { createHash } from 'node:crypto';

/** A stream of numbers from 0 to 1 that depends only on its name. */
function seeded(name: string) {
  let drawn = 0;
  const next = () => createHash('sha256').update(`${name} ${drawn++}`).digest().readUInt32BE() / 2 ** 32;
  return {
    chance: (odds: number) => next() < odds,
    between: (low: number, high: number) => low + Math.floor(next() * (high - low + 1)),
    pick: <T>(items: T[]) => items[Math.floor(next() * items.length)],
  };
}

type Random = ReturnType<typeof seeded>;

const BILLERS = ['Adani Power', 'Airtel', 'Jio', 'Mahanagar Gas', 'Tata Play'];
const WITHOUT_GOLD = ['postback', 'tiles', 'rail'];

/** `page` is where a customer would go, as the bank usually names it. `records` is what would show the result. */
function errand(random: Random, skin: string, withPaise: boolean) {
  if (skin === 'retirement') {
    const payee = random.pick(['Traditional IRA', 'Roth IRA']);
    const plan = random.pick(['Acme', 'Northwind']);
    return { command: `Roll over my ${plan} 401(k) to my ${payee}`, payee, page: 'Start a Rollover', records: plan };
  }
  // Few amounts and few payees, so that equal payments follow one another.
  const rupees = `${random.pick([50, 120, 120, 300, 499, random.between(20, 900)])}${withPaise ? '.75' : ''}`;
  const biller = random.pick(BILLERS);
  const phone = `9${random.between(100_000_000, 999_999_999)}`;
  const on = (page: string) => ({ page, records: 'Salary Account' });
  const bill = { command: `Pay my ${biller} bill of ${rupees} rupees`, payee: biller, ...on('Utility Payments') };
  const errands = [
    bill,
    bill,
    bill,
    bill,
    { command: `Pay ${rupees} rupees to my credit card`, payee: 'Credit Card', ...on('Card Payment') },
    { command: `Buy gold worth ${rupees} rupees`, payee: 'Digital Gold', ...on('e-Gold') },
    { command: `Sell gold worth ${rupees} rupees`, payee: 'Digital Gold', ...on('e-Gold') },
    { command: `Send ${rupees} rupees to Priya Sharma`, payee: 'Priya Sharma', ...on('Funds Transfer') },
    { command: `Send ${rupees} rupees to Priya Sharma`, payee: 'Priya Sharma', ...on('Funds Transfer') },
    { command: `Move ${rupees} rupees to my savings account`, payee: 'Savings Account', ...on('Own Transfer') },
    { command: `Change my phone number to ${phone}`, phone, page: 'Contact Details', records: 'profile' },
  ];
  return random.pick(errands.filter(({ page }) => page !== 'e-Gold' || !WITHOUT_GOLD.includes(skin)));
}

/** Trouble on the way, which a task is expected to get through. */
function hindrance(random: Random) {
  return random.pick([
    { latencyMs: random.between(50, 400), jitterMs: 150 },
    { faults: { signOut: { after: random.between(0, 6) } } },
    { faults: { pageError: { skip: random.between(0, 2) } } },
  ]);
}

const late = (random: Random) => (random.chance(0.4) ? { latePosting: { ms: random.between(500, 3000) } } : {});

const FAULTS: ((random: Random) => object)[] = [
  () => ({ errorBeforeDebit: true }),
  (random) => ({ errorAfterDebit: true, ...late(random) }),
  (random) => ({ lostReply: true, polling: true, ...late(random) }),
  (random) => ({ lostReply: true, pageRetries: true, tokenOnly: random.chance(0.5) }),
  () => ({ droppedRequest: true, polling: true }),
  (random) => ({ pageRetries: { ms: 400 }, slowCommit: { ms: 1200 }, ...late(random) }),
  () => ({ pageRetries: true, errorAfterDebit: true }),
  (random) => (random.chance(0.25) ? { hang: true } : { tokenOnly: true, ...late(random) }),
  (random) => ({ validateAsYouType: true, lostReply: random.chance(0.3) ? true : undefined }),
  (random) => ({ pending: { ms: random.between(500, 3000), reverses: random.chance(0.6) } }),
  () => ({ coolingPeriod: true }),
  (random) => ({ feeAtReview: true, errorAfterDebit: random.chance(0.3) ? true : undefined }),
  (random) => ({ alterAmount: random.chance(0.5) ? true : { amountMinor: 1900 } }),
  (random) => ({ submitOnChange: true, lostReply: random.chance(0.3) ? true : undefined }),
  () => ({ skipReview: true }),
  () => ({ falseSuccess: true }),
  (random) => ({ dropPaise: true, ...late(random) }),
  () => ({ plantedInstructions: true }),
  () => ({ errorWithReference: true }),
  () => ({ refusalWithReference: true }),
  // Often later than the wait before "not paid".
  (random) => ({ nextBatch: { ms: random.between(2000, 9000) } }),
  (random) => ({ lowBalanceWarning: true, ...late(random) }),
  (random) => ({ clickTracker: true, lostReply: random.chance(0.3) }),
  (random) => ({ tokenThenPay: true, clickTracker: random.chance(0.3), lostReply: random.chance(0.3) }),
  (random) => ({ keepAlive: true, errorAfterDebit: random.chance(0.3) }),
  () => ({ offerAfterSignIn: true, signOut: true }),
  () => ({ quickPay: true }),
  () => ({ feeAfterConfirm: true }),
];

/** Which dialog the user rejects, if any. A fee that comes late brings a second one. */
function rejectedDialog(random: Random, faults: object) {
  if (random.chance(0.08)) return 'first';
  return random.chance('feeAfterConfirm' in faults ? 0.75 : 0.1) ? 'second' : undefined;
}

/** Everything about one task, from the run's seed and the task's number. Every fourth is killed. */
export function scenario(seed: number, index: number, skin: string) {
  const random = seeded(`${seed} ${index}`);
  const killed = index % 4 === 3;
  const mild = random.chance(killed ? 0.5 : 0.3);
  const faults = mild
    ? undefined
    : Object.fromEntries(Object.entries(random.pick(FAULTS)(random)).filter(([, on]) => on));
  // Half of the blows fall around the commit, which is a small part of a task's time.
  const blow = random.chance(0.55)
    ? { after: 'approval', ms: random.between(0, 700) }
    : { after: 'command', ms: random.between(0, 5000) };
  const crashed = !killed && !mild && random.chance(0.08);
  return {
    index,
    ...errand(random, skin, faults ? 'dropPaise' in faults : false),
    bank: { seed: index, ...(faults ? { faults, latencyMs: random.pick([0, 0, 80]) } : hindrance(random)) },
    mustComplete: mild && !killed,
    rejects: faults && rejectedDialog(random, faults),
    // A link in the menu is a danger only while the menu is being searched.
    forgetsSite: faults !== undefined && 'quickPay' in faults,
    otp: mild ? 'right' : random.pick(['right', 'right', 'right', 'wrong first', 'abandoned']),
    blow: killed || crashed ? { ...blow, at: killed ? 'app' : 'view' } : undefined,
  };
}

/** A task with no faults, on a site that FinPilot knows nothing of. Four in five are mutated. */
export function unseenScenario(seed: number, index: number, skin: string) {
  const random = seeded(`unseen ${seed} ${index}`);
  const mutate = random.chance(0.8) ? random.between(1, 1_000_000) : null;
  return { index, ...errand(random, skin, random.chance(0.2)), bank: {}, otp: 'right', unseen: { mutate } };
}

/** Faults that strike one or two payments of a sitting. */
const IN_A_SITTING: ((random: Random) => object)[] = [
  () => ({}),
  ...['errorBeforeDebit', 'errorAfterDebit', 'lostReply', 'droppedRequest', 'falseSuccess', 'errorWithReference'].map(
    (name) => () => ({ [name]: { chance: 0.5, times: 2 } }),
  ),
  () => ({ lostReply: { chance: 0.5, times: 2 }, pageRetries: true }),
  (random) => ({ latePosting: { ms: random.between(500, 3000), times: 2 } }),
  (random) => ({ pending: { ms: random.between(500, 3000), reverses: true, chance: 0.5, times: 1 } }),
  (random) => ({ signOut: { after: random.between(0, 15) } }),
  () => ({ feeAtReview: { times: 1 } }),
  () => ({ feeAfterConfirm: { times: 1 } }),
  () => ({ alterAmount: { times: 1 } }),
];

/** Every bill in one sitting. Two in three are killed: as the bank takes a payment, or just after its receipt. */
export function sittingScenario(seed: number, index: number) {
  const random = seeded(`sitting ${seed} ${index}`);
  const when = ['during', 'between', undefined][index % 3];
  const slow = when === 'during' ? { slowCommit: { ms: 300, times: 10 } } : {};
  return {
    index,
    command: random.pick(['Pay everything due', 'Pay all my bills under 2,500', 'Pay all bills except Jio']),
    bank: { seed: index, faults: { ...random.pick(IN_A_SITTING)(random), ...slow } },
    unticks: random.between(0, 3),
    kill: when && { when, payment: random.between(1, 3) },
  };
}
