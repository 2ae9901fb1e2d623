// What FinPilot itself calls each meaning, as against the words that sites use for it.
import { inEnglish, t } from '../../../shared/language.ts';
import type { ControlMeaning, FieldMeaning, PageMeaning } from './vocabulary.ts';

export function fieldNames(): Record<FieldMeaning, string> {
  return {
    payee: t`payee`,
    connection: t`consumer number`,
    source: t`source account`,
    amount: t`amount`,
    grams: t`weight`,
    note: t`note`,
    accountNumber: t`account number`,
    accountNumberAgain: t`repeated account number`,
    ifsc: 'IFSC',
    phone: t`phone number`,
    email: t`email address`,
    address: t`address`,
    username: t`user name`,
  };
}

/** These, like the other `_NAMES`, are for the log, for a model and for stored keys. */
export const FIELD_NAMES = inEnglish(fieldNames);

export function controlNames(): Record<ControlMeaning, string> {
  return {
    ...fieldNames(),
    submit: t`button that sends the form`,
    next: t`button that goes on`,
    confirm: t`button that confirms it`,
  };
}

export const CONTROL_NAMES = inEnglish(controlNames);

export function pageNames(): Record<PageMeaning, string> {
  return {
    accounts: t`the list of accounts`,
    bills: t`the list of bills`,
    history: t`the transaction history`,
    billPay: t`the bill payment page`,
    cardPay: t`the card payment page`,
    gold: t`the gold page`,
    transfer: t`the transfer page`,
    upi: t`the UPI page`,
    addPayee: t`the page for adding a payee`,
    payees: t`the list of payees`,
    rollover: t`the rollover page`,
    profile: t`the profile page`,
  };
}

export const PAGE_NAMES = inEnglish(pageNames);
