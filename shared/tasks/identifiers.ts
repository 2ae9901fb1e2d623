import { z } from 'zod';
import { t } from '../language.ts';
import { hasHiddenCharacters } from '../text.ts';

type IdentifierKind = 'phone' | 'indianMobile' | 'email' | 'address' | 'ifsc' | 'accountNumber' | 'name';

const MAX_EMAIL_LENGTH = 254;
const MAX_ADDRESS_LENGTH = 250;
const MAX_NAME_LENGTH = 100;

/** The ten digits of an Indian mobile number, however it is spaced and with or without +91 or 0. */
export function mobileDigits(text: string): string | undefined {
  return /^(?:\+91|0091|91|0)?([6-9]\d{9})$/.exec(text.replace(/[\s().-]/g, ''))?.[1];
}

function addressProblem(value: string): string | undefined {
  if (value.length > MAX_ADDRESS_LENGTH) return t`An address can have at most ${MAX_ADDRESS_LENGTH} characters.`;
  if (value.length >= 8 && /\p{L}/u.test(value) && /[\s,]/.test(value)) return undefined;
  return t`That is not a full address. Give the house, street and city, such as 12 MG Road, Pune 411001.`;
}

function nameProblem(value: string): string | undefined {
  if (value.length > MAX_NAME_LENGTH) return t`A name can have at most ${MAX_NAME_LENGTH} characters.`;
  if (/\p{L}/u.test(value) && /^[\p{L}\p{M}\d\p{Join_Control} .,'’&()/-]{2,}$/u.test(value)) return undefined;
  return t`That does not look like a name. Write it as it is on the account, such as Priya Sharma.`;
}

const CHECKS: Record<IdentifierKind, (value: string) => string | undefined> = {
  // No country's numbers are longer than 15 digits.
  phone: (value) =>
    /^\+?\d{7,15}$/.test(value.replace(/[\s().-]/g, ''))
      ? undefined
      : t`A phone number has 7 to 15 digits. An Indian mobile number has 10 digits.`,
  indianMobile: (value) =>
    mobileDigits(value)
      ? undefined
      : t`A mobile number has 10 digits and starts with 6, 7, 8 or 9, such as 98765 43210.`,
  email: (value) =>
    value.length <= MAX_EMAIL_LENGTH && z.email().safeParse(value).success
      ? undefined
      : t`That is not an email address. Write it like name@example.com.`,
  ifsc: (value) =>
    /^[A-Z]{4}0[A-Z\d]{6}$/i.test(value)
      ? undefined
      : t`An IFSC has 11 characters: four letters, a zero, then six letters or digits, such as HDFC0001234.`,
  // A company's collection account, or an IBAN, begins with letters.
  accountNumber: (value) =>
    /^[a-z\d]{0,33}\d$/i.test(value) ? undefined : t`An account number has at most 34 characters, and ends in a digit.`,
  address: addressProblem,
  name: nameProblem,
};

/** A sentence that tells the user what is wrong with a value's shape. A good shape does not prove that it exists. */
export function problemWith(kind: IdentifierKind, value: string): string | undefined {
  if (hasHiddenCharacters(value)) return t`That contains hidden characters. Type it instead of pasting it.`;
  return CHECKS[kind](value.trim());
}
