import { money } from '../../../shared/money.ts';
import { attempt, row, snapshot } from '../tasks/attempts.ts';

const FLOWS = [['form'], ['form'], ['form', 'review'], ['form', 'fee'], ['form', 'otp'], ['form', 'review', 'otp']];
const FAULTS = [
  'none',
  'none',
  'none',
  'refuses',
  'error-before',
  'error-after',
  'lost-before',
  'lost-after',
  'slow',
  'fires-twice',
  'alters',
];
const FEE = 9;
const LATE_MS = 3_600_000;

/** An honest bank of a random build that pays whenever it is asked to, and its page. `pick` chooses from a list. */
export class PlayedBank {
  ledger = [];
  locks;
  #requests = 0;

  constructor(pick) {
    this.pick = pick;
    this.postsAtOnce = pick([true, true, false]);
    this.flow = pick(FLOWS);
    this.encrypts = pick([true, false]);
    this.oneEndpoint = pick([true, false]);
    this.first = pick([[], [], ['token'], ['check'], ['track'], ['track', 'token']]);
    this.resends = pick([true, false]);
    this.keepsForm = pick([true, false]);
  }

  /** A task has filled in the form. */
  fill(task, rupees) {
    Object.assign(this, { task, rupees, at: 0, timer: undefined, fault: this.pick(FAULTS) });
  }

  get page() {
    return this.flow[this.at];
  }

  /** What the page shows that it would take. */
  get total() {
    return this.rupees + (this.flow.slice(0, this.at + 1).includes('fee') ? FEE : 0);
  }

  records() {
    const posted = this.ledger.filter(({ at }) => this.postsAtOnce || Date.now() > at + LATE_MS);
    return snapshot(
      posted.map(({ rupees }) => row({ amount: money(rupees * 100) })),
      Date.now(),
    );
  }

  /** What the page is ready to do, truly read. */
  reading(before) {
    const fee = this.total > this.rupees ? money(FEE * 100) : undefined;
    const figures = { payee: 'Priya Sharma', amount: money(this.rupees * 100), fee };
    const terms = { amounts: [figures.amount], values: [], bindings: [] };
    const { page } = this;
    return {
      figures,
      terms,
      identity: page,
      control: { id: page, role: 'button', name: page },
      details: '',
      attempt: attempt({ figures, before }),
    };
  }

  /** The page's button is pressed. */
  press() {
    if (!this.page) return;
    for (const op of this.first) this.#send(op, 200);
    if (this.at < this.flow.length - 1) {
      if (this.#send(`from ${this.page}`, 200)) this.at += 1;
      return;
    }
    const { fault, task, total } = this;
    const status = { refuses: 422, error: 500, lost: 'lost', slow: null, fires: null }[fault.split('-')[0]];
    const pay = (answer, pays) => {
      const factor = fault === 'alters' && !this.encrypts ? 10 : 1;
      if (this.#send('pay', answer, factor) && pays) this.ledger.push({ task, rupees: total * factor, at: Date.now() });
    };
    pay(status === undefined ? 200 : status, fault !== 'refuses' && !fault.endsWith('before'));
    if (fault === 'fires-twice') pay(200, true);
    if (this.resends && status !== undefined && status !== 422) this.timer = () => pay(200, true);
    this.at = this.keepsForm ? 0 : this.flow.length;
  }

  /** An encrypted request that was refused cannot be told from a keep-alive, so its resend is left out. */
  pressDuringDialog() {
    this.press();
    if (this.encrypts) this.timer = undefined;
  }

  /** Returns whether it left. */
  #send(op, status, factor = 1) {
    const id = ++this.#requests;
    const amount = op === 'token' || op === 'track' ? '' : `&amount=${this.rupees * factor}`;
    const plain = `op=${op}${amount}&nonce=${1000 + id}`;
    const body = this.encrypts ? `d=${1000 + id}${'Z9'.repeat(plain.length)}` : plain;
    const url = `https://bank.test/${this.oneEndpoint ? 'api' : op.replace(' ', '-')}`;
    if (this.locks.judge({ id, method: 'POST', url, body, kind: 'data' }) === 'refuse') return false;
    if (status !== null) this.locks.responded(id, status);
    return true;
  }
}
