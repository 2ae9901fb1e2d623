import { randomInt } from 'node:crypto';
import type { ChannelsState } from '../../../shared/app/channels.ts';
import { sameSecret } from '../listening.ts';

const DIGITS = 8;
const LIFE_MS = 5 * 60_000;
const TRIES = 5;

export function codeIn(text: string | undefined): string | undefined {
  const digits = text?.replace(/[\s-]/g, '') ?? '';
  return digits.length === DIGITS && /^\d+$/.test(digits) ? digits : undefined;
}

/** A code on the desktop's screen. Whoever sends it back becomes the one sender. */
export class Pairing implements Disposable {
  readonly #code = String(randomInt(10 ** DIGITS)).padStart(DIGITS, '0');
  readonly #expiresAt = Date.now() + LIFE_MS;
  readonly #timer: NodeJS.Timeout;
  #triesLeft = TRIES;

  constructor(onExpired: () => void) {
    // A timer may fire a moment before the clock has reached its time.
    this.#timer = setTimeout(onExpired, LIFE_MS + 100).unref();
  }

  get state(): NonNullable<ChannelsState['whatsapp']['pairing']> {
    if (this.#triesLeft === 0) return 'too-many-tries';
    return Date.now() < this.#expiresAt ? { code: this.#code } : 'expired';
  }

  get open(): boolean {
    return typeof this.state === 'object';
  }

  accepts(code: string): boolean {
    if (!this.open) return false;
    if (sameSecret(code, this.#code)) return true;
    this.#triesLeft -= 1;
    return false;
  }

  [Symbol.dispose](): void {
    clearTimeout(this.#timer);
  }
}
