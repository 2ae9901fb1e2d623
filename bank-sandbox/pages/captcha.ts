import { randomInt } from 'node:crypto';
import type { Counter } from '../server/counter.ts';

/** Each digit as a pen stroke in a box of 12 by 20, so that the picture holds no text. */
const STROKES = [
  'M6 0C-2 0-2 20 6 20S14 0 6 0',
  'M2 4L7 0V20',
  'M0 5C1-3 15-1 11 8L0 20H12',
  'M1 2C13-4 15 9 5 9C17 9 13 25 0 18',
  'M9 20V0L0 14H13',
  'M11 0H2L1 9C16 4 15 25 0 19',
  'M10 0C-3 3-2 20 6 20C15 20 14 4 1 11',
  'M0 0H12L4 20',
  'M6 9C-3 6 2 0 6 0S15 6 6 9S0 20 6 20S15 12 6 9',
  'M2 20C15 17 14 0 6 0C-3 0-2 16 11 9',
];

export function newCaptcha(): string {
  return String(randomInt(10_000, 100_000));
}

/** Refuses the sign-in if the answer is wrong. Right or wrong, it uses the captcha up. */
export function checkCaptcha(counter: Counter, typed: string): void {
  const solved = typed.trim() === counter.captcha;
  counter.captcha = newCaptcha();
  if (!solved) counter.bank.signIns.refuse('The captcha is incorrect.');
}

export function captchaPicture(answer: string): string {
  const digits = Array.from(answer, (digit, place) => {
    const position = `translate(${12 + place * 23} ${randomInt(6, 14)}) rotate(${randomInt(-14, 15)} 6 10)`;
    return `<path transform="${position}" d="${STROKES[Number(digit)] ?? ''}"/>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="130" height="40" fill="none" stroke="#335" stroke-width="2">
    <rect width="130" height="40" fill="#e4e0cf"/><path d="M0 28Q40 4 70 22T130 12" stroke-width=".6"/>${digits.join('')}
  </svg>`;
}
