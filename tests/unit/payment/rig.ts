import { openKernel } from '../../../electron/payment/kernel.ts';
import { money } from '../../../shared/money.ts';
import { control } from '../bank/pages.ts';
import { attempt } from '../tasks/attempts.ts';

export const TERMS = {
  amounts: [money(500_00)],
  values: ['9876543210'],
  bindings: [
    { meaning: 'payee', accepted: ['Priya Sharma', 'p1', '501001234821'], others: ['Rahul Mehta', 'p2'] },
    { meaning: 'source', accepted: ['salary'], others: ['savings'] },
    { meaning: 'connection', accepted: ['900012345678'], others: [] },
  ],
};
export const PAYMENT = 'payee=p1&amount=500';
export const UNCHANGED = {
  finding: { kind: 'unchanged', in: ['history'] },
  at: 0,
  waitMs: 1,
  shipped: false,
  earlier: [],
};

/** A kernel that a task has taken, with a page that a test plays. `spent` stands for the disk. */
export class Rig {
  payments;
  locks;
  dialogs = [];
  saved = [];
  answers = [];
  records = UNCHANGED;
  #id = 0;

  constructor(spent = new Set()) {
    const show = async ({ review }) => {
      this.dialogs.push(review);
      const answer = this.answers.shift() ?? 'approve';
      return typeof answer === 'function' ? answer() : answer;
    };
    Object.assign(this, openKernel({ dialog: { show }, approvalSeconds: undefined, spent }));
    this.payments.take();
  }

  armed(terms = TERMS) {
    this.payments.arm(terms, undefined);
    return this;
  }

  /** Whether the request may leave. It is answered with `status` at once, unless that is null. */
  sends(method, path, body = '', { status = 200, kind = 'data', ...more } = {}) {
    const id = ++this.#id;
    const url = path.startsWith('/') ? `https://bank.test${path}` : path;
    const leaves = this.locks.judge({ id, method, url, body, kind, ...more }) !== 'refuse';
    if (leaves && status !== null) this.locks.responded(id, status);
    return leaves;
  }

  presses(name, more = {}, suspect = false) {
    return this.locks.permit({ kind: 'click', control: control('button', name, more), suspect }) === undefined;
  }

  /** An offer of ₹500 to Priya. `act` plays the page during its step, and returns the answer. */
  offer(name, act, more = {}) {
    const figures = { payee: 'Priya Sharma', amount: money(500_00), ...more.figures };
    const offer = {
      step: 'submit',
      control: { id: name, role: 'button', name },
      identity: name,
      details: '',
      terms: TERMS,
      attempt: attempt({ figures }),
      review: (again) => ({ figures, again }),
      reread: async () => offer,
      act: async () => ({ says: 'unknown', ...(await act()) }),
      ...more,
      figures,
    };
    return offer;
  }

  execute(offer, more = {}) {
    const journal = { asked() {}, decided() {}, save: (entry) => this.saved.push(entry) };
    const proposal = { key: 'task', offer, mayPreview: true, journal, readRecords: async () => this.records, ...more };
    return this.payments.execute(proposal, new AbortController().signal);
  }

  /** Plays the page in the steps of one approved payment, and returns what each gave. */
  async inSteps(steps, more = {}) {
    const results = [];
    const offerAt = (at) => {
      const [step, play] = steps[at];
      const act = () => (results.push(play()), { next: steps[at + 1] && offerAt(at + 1) });
      return this.offer(`button ${at}`, act, { step, ...more });
    };
    await this.execute(offerAt(0));
    return results;
  }

  async inStep(play, more = {}) {
    return (await this.inSteps([['submit', play]], more))[0];
  }
}
