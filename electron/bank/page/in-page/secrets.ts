import type { PageElement, TextBlock } from '../page-state.ts';
import { styleWords } from './dom.ts';

const OTP =
  /\b(otp|one[ -]?time (pass(word|code)?|code|pin)|(verification|security|sms|authentication|auth|\d[ -]digit) code|passcode|tan|high security password)\b|ओ\.?टी\.?पी/i;
const PASSWORD = /\b(pass ?(word|phrase)|pwd|[mit]?pin(?! ?code)|cvv|cvc)\b|पासवर्ड|पिन(?! ?कोड)/i;
const ACCOUNT_NUMBER =
  /\b(account|a\/c|acct?)\b.{0,12}\b(number|no|num)\b|\b(confirm|re-?enter|verify)\b.{0,20}\baccount\b/i;
const CARD_NUMBER = /^(?!.*\b(last|ending)\b).*\bcard (number|no)\b/i;
const CHALLENGE = /\b((security|secret|challenge) (questions?|answers?)|grid)\b/i;
/** "What was your first school?" asks who the user is. "What is your account number?" is a field of the form. */
const ABOUT_THE_USER =
  /^(?!.*\b(account|amount|pay\w*|send|transfer|number|e-?mail|address)\b).*\b(your|were you|did you)\b[^?]*\?/i;

const concealed = new WeakSet<Element>();

/** For a field that the user has said takes a secret, though nothing on the page says so. */
export function conceal(field: Element): void {
  concealed.add(field);
}

/** `words` is all that names the field. Banks hide account numbers in password fields too; those are not secrets. */
export function secretKind(element: Element, words: string, heading = ''): PageElement['secret'] {
  if (!(element instanceof HTMLInputElement) || !['text', 'password', 'tel', 'number'].includes(element.type))
    return null;
  if (element.autocomplete.includes('one-time-code') || OTP.test(words)) return 'otp';
  if (concealed.has(element)) return 'password';
  if (PASSWORD.test(words) && !/\b(postal|zip)\b/i.test(words)) return 'password';
  // A whole card number is never kept, so the user types it in the bank's page.
  if (CARD_NUMBER.test(words) && !element.readOnly && !element.disabled && element.maxLength !== 4) return 'password';
  if (CHALLENGE.test(`${words} ${heading}`) || ABOUT_THE_USER.test(words)) return 'password';
  const isMasked =
    element.type === 'password' || getComputedStyle(element).getPropertyValue('-webkit-text-security') !== 'none';
  return isMasked && !ACCOUNT_NUMBER.test(words) ? 'password' : null;
}

/** An empty box for a code still counts when a notice about that code has opened over it. */
export function awaitsCodeUnder(notice: Element, element: Element): boolean {
  if (!(element instanceof HTMLInputElement) || element.value !== '' || !OTP.test(notice.textContent)) return false;
  return secretKind(element, `${styleWords(element)} ${element.name} ${element.placeholder}`) === 'otp';
}

const CODE = /(?<![\d₹$€£.,•*xX]|(?:rs|inr|ending|ending in)\.? ?)\d{4,8}(?![\d]|[.,]\d)/gi;

/** A page may print the very code that it asks for, in the sentence that names it or just after. */
export function maskCodes(blocks: TextBlock[]): void {
  blocks.forEach((block, index) => {
    const alone = /^\d{4,8}$/.test(block.text) && OTP.test(blocks[index - 1]?.text ?? '');
    if (alone || OTP.test(block.text) || PASSWORD.test(block.text)) block.text = block.text.replace(CODE, '••••••');
  });
}
