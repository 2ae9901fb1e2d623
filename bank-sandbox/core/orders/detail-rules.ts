import { z } from 'zod';
import { ACCOUNTS } from '../customer.ts';
import type { NewPayee, Order, ProfileChange } from './orders.ts';
import type { Payee, Profile } from '../records.ts';
import { Refusal } from '../refusal.ts';

const MAX_PAYEES = 100;
const PAYEE_NAME = /^\p{L}[\p{L}\p{M} .'&-]{1,59}$/u;
const MOBILE = /^(?:\+91|0)?([6-9]\d{9})$/;
const ADDRESS = /^[^\p{Cc}]{10,200}$/u;
const emailSchema = z.email().max(120);

function oneLine(typed: string): string {
  return typed.trim().replace(/\s+/g, ' ');
}

export function checkNewPayee(order: Extract<Order, { kind: 'PAYEE_ADD' }>, payees: Payee[]): NewPayee {
  const name = oneLine(order.payee);
  const accountNumber = order.accountNumber.trim();
  const ifsc = order.ifsc.trim().toUpperCase();
  if (!PAYEE_NAME.test(name)) throw new Refusal('Invalid name. Enter 2 to 60 letters.');
  if (!/^\d{9,18}$/.test(accountNumber)) throw new Refusal('Invalid account number. Enter 9 to 18 digits.');
  if (order.confirmAccountNumber.trim() !== accountNumber) throw new Refusal('The account numbers do not match.');
  if (!/^[A-Z]{4}0[A-Z0-9]{6}$/.test(ifsc)) throw new Refusal('Invalid IFSC. It has 11 characters, like HDFC0001234.');
  // Orders name their payee, so a name must lead to one account only.
  if ([...payees, ...ACCOUNTS].some((known) => known.name.toLowerCase() === name.toLowerCase())) {
    throw new Refusal('A payee or account with this name already exists.');
  }
  if (payees.length >= MAX_PAYEES) throw new Refusal(`You cannot save more than ${String(MAX_PAYEES)} payees.`);
  return { kind: 'PAYEE_ADD', payee: { name, accountNumber, ifsc } };
}

export function checkProfile(typed: Profile, before: Profile): ProfileChange {
  const phone = MOBILE.exec(typed.phone.replace(/[\s-]/g, ''))?.[1];
  if (phone === undefined) throw new Refusal('Invalid mobile number. Enter 10 digits, starting with 6, 7, 8 or 9.');
  const after = { phone, email: typed.email.trim(), address: oneLine(typed.address) };
  if (!emailSchema.safeParse(after.email).success) throw new Refusal('Invalid email address.');
  if (!ADDRESS.test(after.address)) throw new Refusal('Invalid address. Enter 10 to 200 characters.');
  const changed = (['phone', 'email', 'address'] as const).filter((field) => after[field] !== before[field]);
  if (changed.length === 0) throw new Refusal('Nothing has changed. Enter a new value first.');
  return { kind: 'PROFILE_UPDATE', before, after, changed };
}
