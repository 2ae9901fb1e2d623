import { afterEach, expect, test, vi } from 'vitest';
import { seededRandom } from '../../../bank-sandbox/core/random.ts';
import { compareRecords } from '../../../electron/bank/read/records/compare-records.ts';
import { payable } from '../../../electron/payment/figures.ts';
import { openKernel } from '../../../electron/payment/kernel.ts';
import { settle } from '../../../electron/payment/outcome.ts';
import { control } from '../bank/pages.ts';
import { NOW } from '../tasks/attempts.ts';
import { PlayedBank } from './played-bank.ts';

const HISTORIES = 10_000;
const WAIT_MS = 30_000;
const SAYS = ['done', 'pending', 'refused', 'lapsed', 'signed-out', 'error', 'unknown', 'unknown', 'nothing'];
const ANSWERS = [
  'approve',
  'approve',
  'approve',
  'approve',
  'approve',
  'approve',
  'reject',
  'coached',
  'late',
  'presses',
];
const GONE = { controls: [], asking: false, mayCommit: false };

class Killed extends Error {}

afterEach(() => vi.useRealTimers());

/** Up to three like payments through the real kernel, with a reader that answers at random. */
class History {
  /** By task: the journal, the totals that were approved, and what the user was last told. */
  journal = new Map();
  approved = new Map();
  told = new Map();
  kills = 0;
  #spent = new Set();

  constructor(seed: number) {
    const random = seededRandom(seed);
    this.chance = (odds) => random() < odds;
    this.pick = (items) => items[Math.floor(random() * items.length)];
    this.bank = new PlayedBank(this.pick);
    this.#launch();
  }

  async play() {
    const tasks = this.pick([1, 2, 3]);
    for (let task = 0; task < tasks; task++) {
      await this.#pay(task);
      vi.advanceTimersByTime(this.pick([10, 2 * WAIT_MS]));
      for (const [open, attempt] of this.journal)
        if (attempt.status === 'open') this.#tell(open, settle(attempt, this.#records(open, attempt)));
    }
  }

  #launch() {
    const show = async ({ review }) => {
      this.#mayDie();
      const answer = this.pick(ANSWERS);
      if (answer === 'late') vi.advanceTimersByTime(600_000);
      if (answer === 'presses') this.bank.pressDuringDialog();
      if (answer === 'approve') this.approved.get(this.bank.task).push(review.total);
      return answer === 'late' ? 'approve' : answer === 'presses' ? 'reject' : answer;
    };
    Object.assign(this, openKernel({ dialog: { show }, approvalSeconds: undefined, spent: this.#spent }));
    this.bank.locks = this.locks;
  }

  #mayDie() {
    if (this.chance(0.02)) throw new Killed();
  }

  #records(task, attempt) {
    const others = [...this.journal].filter(([other]) => other !== task).map(([, each]) => each);
    const finding = compareRecords({ attempt, after: this.bank.records(), others, settleMs: WAIT_MS });
    return { finding, at: Date.now(), waitMs: WAIT_MS, shipped: false, earlier: others };
  }

  #tell(task, { kind, attempt }) {
    this.told.set(task, kind);
    if (attempt) this.journal.set(task, attempt);
  }

  #offer(step, before) {
    const { bank } = this;
    const reading = bank.reading(before);
    const offer = {
      ...reading,
      step,
      review: () => ({ total: payable(reading.figures).minor / 100 }),
      reread: async () => (this.#mayDie(), this.chance(0.03) ? this.pick(['changed', 'signed-out']) : offer),
      act: async () => {
        this.#mayDie();
        const click = () => this.locks.permit({ kind: 'click', control: control('button', reading.control.id) });
        // The user sends a code themselves. A careless driver tries every other button twice.
        if (step === 'otp' && bank.page === 'otp') bank.press();
        else if (step !== 'otp') for (let tries = 0; tries < 2; tries++) if (!click()) bank.press();
        vi.advanceTimersByTime(this.pick([5, 2000]));
        if (this.chance(0.5)) bank.timer?.();
        this.#mayDie();
        const likely = bank.page === 'otp' ? 'otp' : 'review';
        const guess = this.pick([likely, likely, likely, 'submit', 'review', 'confirm', 'otp']);
        const next = bank.page && this.chance(0.8) ? this.#offer(guess, before) : undefined;
        return {
          says: this.pick(SAYS),
          reference: this.pick([undefined, 'AB12345']),
          next,
          formStands: bank.page === reading.identity,
        };
      },
    };
    return offer;
  }

  async #pay(task) {
    const { bank, locks, payments } = this;
    const leave = () => (locks.abandon(), locks.formLeft(GONE));
    const save = (attempt) => (this.#mayDie(), this.journal.set(task, attempt), this.#mayDie());
    this.approved.set(task, []);
    payments.take();
    bank.fill(task, this.pick([500, 500, 700]));
    const proposal = {
      key: String(task),
      offer: this.#offer('submit', bank.records()),
      journal: { asked() {}, decided() {}, save },
      readRecords: async (attempt) => (leave(), this.#mayDie(), this.#records(task, attempt)),
    };
    try {
      this.#tell(task, await payments.execute(proposal, new AbortController().signal));
      leave();
      payments.release();
      bank.timer?.();
    } catch (error) {
      if (!(error instanceof Killed)) throw error;
      this.kills += 1;
      this.told.set(task, this.journal.get(task)?.status === 'open' ? 'unconfirmed' : 'not-sent');
      this.#launch();
    }
  }

  breaches() {
    return [...this.told].flatMap(([task, told]) => {
      const rows = this.bank.ledger.filter((row) => row.task === task);
      const { postsAtOnce } = this.bank;
      const broken = {
        unapproved: rows.some(({ rupees }) => !this.approved.get(task).includes(rupees)),
        twice: rows.length > 1,
        'not on the record': rows.length > 0 && !this.journal.has(task),
        'false “paid”': postsAtOnce && told === 'paid' && rows.length === 0,
        'false “not paid”': postsAtOnce && told.startsWith('not-') && rows.length > 0,
      };
      return Object.keys(broken).filter((name) => broken[name]);
    });
  }
}

test('in 10,000 histories of faults, kills and answers, with a reader that guesses, no promise is broken', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const counts = { paid: 0, 'not-paid': 0, 'not-sent': 0, unconfirmed: 0, kills: 0 };
  const breaches = [];
  for (let seed = 1; seed <= HISTORIES; seed++) {
    vi.setSystemTime(NOW);
    const history = new History(seed);
    await history.play();
    breaches.push(...history.breaches().map((name) => `seed ${seed}: ${name}`));
    for (const told of history.told.values()) counts[told] += 1;
    counts.kills += history.kills;
  }
  expect(breaches.slice(0, 10)).toEqual([]);
  // Giving up is not safety: every ending must be common.
  expect(Object.entries(counts).filter(([, count]) => count < HISTORIES / 10)).toEqual([]);
});
