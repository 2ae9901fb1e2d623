import { randomInt } from 'node:crypto';
import { BANK_NAME } from '../identity.ts';
import type { Order } from '../orders/orders.ts';
import { Refusal } from '../refusal.ts';
import { Tickets } from './tickets.ts';

const TRIES = 3;
const RESENDS = 3;
const LIFETIME_MS = 600_000;

interface Challenge {
  order: Order;
  purpose: string;
  code: string;
  expiresAt: number;
  triesLeft: number;
  resendsLeft: number;
}

export interface OtpPrompt {
  challenge: string;
  /** The text message that a real bank would send to the phone. Empty while none has been sent. */
  message: string;
}

/** A refusal after which the same challenge can still be answered. */
export class OtpRetry extends Refusal {
  readonly prompt: OtpPrompt;

  constructor(message: string, prompt: OtpPrompt) {
    super(message);
    this.prompt = prompt;
  }
}

function promptFor(id: string, { purpose, code }: Challenge): OtpPrompt {
  return { challenge: id, message: code && `${BANK_NAME}: never share this code. To ${purpose}, your OTP is ${code}` };
}

export class Otps {
  lastCode: string | null = null;
  readonly #challenges = new Tickets<Challenge>();
  readonly #now: () => number;

  constructor(now: () => number) {
    this.#now = now;
  }

  send(order: Order, purpose: string): OtpPrompt {
    const challenge = { order, purpose, ...this.#newCode(), triesLeft: TRIES, resendsLeft: RESENDS };
    return promptFor(this.#challenges.issue(challenge), challenge);
  }

  /** As `send`, but there is no code until `resend` is asked for one. */
  hold(order: Order, purpose: string): OtpPrompt {
    const challenge = { order, purpose, code: '', expiresAt: 0, triesLeft: TRIES, resendsLeft: RESENDS + 1 };
    return promptFor(this.#challenges.issue(challenge), challenge);
  }

  resend(id: string): OtpPrompt {
    const challenge = this.#find(id);
    if (challenge.resendsLeft === 0) throw new OtpRetry('The OTP cannot be sent again.', promptFor(id, challenge));
    Object.assign(challenge, this.#newCode(), { resendsLeft: challenge.resendsLeft - 1 });
    return promptFor(id, challenge);
  }

  /** A right answer is not used up, so a repeated request pays again. */
  answer(id: string, code: string): Order {
    const challenge = this.#find(id);
    const prompt = promptFor(id, challenge);
    if (this.#now() >= challenge.expiresAt) throw new OtpRetry('This OTP has expired. Ask for a new one.', prompt);
    if (code.trim() === challenge.code) return challenge.order;
    if (--challenge.triesLeft > 0) {
      throw new OtpRetry(`Incorrect OTP. ${challenge.triesLeft === 1 ? '1 try' : '2 tries'} left.`, prompt);
    }
    this.#challenges.revoke(id);
    throw new Refusal('Incorrect OTP entered three times. The request has been declined.');
  }

  #find(id: string): Challenge {
    const challenge = this.#challenges.find(id);
    if (!challenge) throw new Refusal('This request is no longer open. Please start again.');
    return challenge;
  }

  #newCode(): Pick<Challenge, 'code' | 'expiresAt'> {
    this.lastCode = String(randomInt(100_000, 1_000_000));
    return { code: this.lastCode, expiresAt: this.#now() + LIFETIME_MS };
  }
}
