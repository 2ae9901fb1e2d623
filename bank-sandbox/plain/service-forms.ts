import { html } from 'hono/html';
import type { Bank } from '../core/bank.ts';
import { BOOK_SIZES, DELIVERIES } from '../core/orders/cheque-books.ts';
import { INSTRUCTIONS, PAYOUTS, TENURES, tenureText } from '../core/orders/deposits.ts';
import { byCode, codeAt } from '../pages/codes.ts';
import type { Option, Screen } from '../pages/markup.ts';
import { ACCOUNT_OPTIONS, accountName } from '../pages/screens.ts';
import { chequeBookNotes, DEPOSIT_CONSENT, DEPOSIT_NOTE, depositsGrid } from '../pages/services.ts';
import type { Tables } from '../pages/tables.ts';
import { UNCHOSEN, type OrderForm } from './forms.ts';

function coded(prefix: string, texts: readonly string[]): Option[] {
  return texts.map((text, index) => [codeAt(prefix, index), text]);
}

const chequeBook: OrderForm = {
  path: 'chequebook',
  title: 'Cheque Book Request',
  render: (tables, bank, posted, action = 'chequebook') => {
    const sizes = BOOK_SIZES.map((size) => `${String(size)} leaves`);
    const rows = [
      tables.selectRow('Select Account', 'acct', posted, ACCOUNT_OPTIONS),
      tables.selectRow('No. of Leaves', 'lvs', posted, [UNCHOSEN, ...coded('L', sizes)]),
      tables.selectRow('Mode of Delivery', 'dlv', posted, coded('D', DELIVERIES)),
    ];
    return html`${tables.form(action, rows, 'Next')} ${chequeBookNotes(tables, bank)}`;
  },
  read: (_bank, { acct, lvs, dlv }) => ({
    kind: 'CHEQUE_BOOK',
    account: accountName(acct),
    leaves: String(byCode('L', BOOK_SIZES, lvs) ?? ''),
    delivery: byCode('D', DELIVERIES, dlv) ?? '',
  }),
};

const deposit: OrderForm = {
  path: 'opendeposit',
  title: 'Open Fixed Deposit',
  render: (tables, _bank, posted, action = 'opendeposit') => {
    const rows = [
      tables.selectRow('Debit Account', 'dracct', posted, ACCOUNT_OPTIONS),
      tables.inputRow('Deposit Amount (Rs.)', 'txnamt', posted),
      tables.selectRow('Period of Deposit', 'tenor', posted, [UNCHOSEN, ...coded('T', TENURES.map(tenureText))]),
      tables.selectRow('Interest Payable', 'intpay', posted, coded('P', PAYOUTS)),
      tables.selectRow('On Maturity', 'matins', posted, coded('M', INSTRUCTIONS)),
      tables.tickRow(DEPOSIT_CONSENT, 'agree', posted),
    ];
    return html`${tables.form(action, rows, 'Next')} ${DEPOSIT_NOTE}`;
  },
  read: (_bank, { dracct, txnamt = '', tenor, intpay, matins, agree }) => ({
    kind: 'DEPOSIT_OPEN',
    account: accountName(dracct),
    amount: txnamt,
    months: String(byCode('T', TENURES, tenor)?.months ?? ''),
    payout: byCode('P', PAYOUTS, intpay) ?? '',
    instruction: byCode('M', INSTRUCTIONS, matins) ?? '',
    consent: agree === 'Y',
  }),
};

/** Unlike the payment forms, these lead to a review. */
export const REVIEWED_FORMS = [chequeBook, deposit];

export function servicesScreen({ base, voice }: Tables): Screen {
  const content = html`<ul>
    <li><a href="${base}/download">${voice.say('Download Statement')}</a></li>
    <li><a href="${base}/${chequeBook.path}">${voice.say(chequeBook.title)}</a></li>
  </ul>`;
  return { title: 'Service Requests', content };
}

export function depositsScreen(tables: Tables, bank: Bank): Screen {
  const content = html`${depositsGrid(tables, bank)}
    <p><a href="${tables.base}/${deposit.path}">${tables.voice.say(deposit.title)}</a></p>`;
  return { title: 'Term Deposits', content };
}
