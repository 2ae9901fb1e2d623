// The site profiles that come with FinPilot. The kernel trusts these, and none that is learned or imported.
import { isLoopback } from '../../../shared/banks/sites.ts';
import type { ShippedTrust } from '../../payment/state.ts';
import type { PageState } from '../page/page-state.ts';
import type { ShippedProfile, Mark } from './site-profile.ts';

const link = (name: string): Mark => ({ role: 'link', name });
const select = (name: string): Mark => ({ role: 'select', name });
const textbox = (name: string): Mark => ({ role: 'textbox', name });

const proceed: Mark = { role: 'button', name: 'Continue' };
const payment = { source: select('Pay from'), amount: textbox('Amount (₹)'), submit: proceed };
const bill = { ...payment, payee: select('Biller'), connection: select('Connection') };

const forms: Record<string, Record<string, Mark>> = {
  billPay: bill,
  cardPay: bill,
  gold: { ...payment, grams: textbox('Weight (grams)') },
  transfer: { ...payment, payee: select('Transfer to'), note: textbox('Remark (optional)') },
  upi: { ...payment, payee: textbox('UPI ID'), note: textbox('Remark (optional)') },
  payees: { payee: select('Transfer to') },
  addPayee: {
    payee: textbox('Payee name'),
    ifsc: textbox('IFSC'),
    accountNumber: textbox('Account number'),
    accountNumberAgain: textbox('Confirm account number'),
    submit: proceed,
  },
  profile: { phone: textbox('Mobile number'), email: textbox('Email'), address: textbox('Address'), submit: proceed },
  history: { source: select('Account') },
};

function isReceipt({ text }: PageState): boolean {
  const after = (label: RegExp): string => text[text.findIndex((block) => label.test(block.text)) + 1]?.text ?? '';
  return (
    text.some((block) => /^[A-Z][a-z]+( [a-z]+)? successful(ly)?$/.test(block.text)) &&
    /^[A-Z]+\d{6,}$/.test(after(/^(Reference|Service request) number$/)) &&
    /^(Completed|Received)$/.test(after(/^Status$/))
  );
}

/** The practice bank's main front end, on any loopback port. */
const practiceBank: ShippedProfile = {
  recognises: (url, application) => isLoopback(url) && application === 'FinPilot Practice Bank',
  reads: [
    { method: 'POST', path: '/api/review' },
    { method: 'POST', path: '/api/validate' },
  ],
  reviewSubmit: proceed,
  isReceipt,
  routes: {
    accounts: [link('Dashboard')],
    bills: [link('Dashboard')],
    history: [link('Transactions')],
    billPay: [link('Pay bills')],
    cardPay: [link('Pay bills')],
    gold: [link('Gold')],
    transfer: [link('Transfer')],
    upi: [link('UPI')],
    payees: [link('Transfer')],
    addPayee: [link('Transfer'), link('Add payee')],
    profile: [link('Profile')],
  },
  controls: Object.fromEntries(
    Object.entries(forms).flatMap(([page, marks]) =>
      Object.entries(marks).map(([meaning, mark]) => [`${page}.${meaning}`, mark]),
    ),
  ),
};

const SHIPPED = [practiceBank];

export function shippedProfile(page: PageState): ShippedProfile | undefined {
  const url = URL.parse(page.url);
  return url ? SHIPPED.find((profile) => profile.recognises(url, page.application)) : undefined;
}

/** What the kernel may take on trust of this page. */
export function shippedTrust(page: PageState): ShippedTrust | undefined {
  const profile = shippedProfile(page);
  return (
    profile && {
      reads: profile.reads.map(({ method, path }) => `${method} ${new URL(path, page.url).href}`),
      reviewSubmit: profile.reviewSubmit,
      showsReceipt: profile.isReceipt(page),
    }
  );
}
