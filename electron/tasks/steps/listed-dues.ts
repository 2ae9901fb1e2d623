// Some banks show what is due only in their list of bills, and not beside the form that pays it.
import { mentions, numbersIn, sameNumber } from '../../../shared/text/names.ts';
import type { Facts } from '../../bank/read/facts.ts';
import type { BillDue } from '../../bank/read/listings.ts';
import { FormContext } from '../form-context.ts';
import { StartOver } from '../interruptions.ts';

interface Chosen {
  payee?: string | undefined;
  /** The number on the form. */
  consumer?: string | undefined;
  /** What the user called the connection. */
  connection?: string | undefined;
}

/** The one unpaid bill that is surely the form's. Another connection's bill must never supply the amount. */
export function billFor(bills: BillDue[], { payee = '', consumer = '', connection }: Chosen): BillDue | undefined {
  const ours = numbersIn(consumer);
  const [bill, twin] = bills.filter(({ biller }) => {
    if (!mentions(biller, payee)) return false;
    const theirs = numbersIn(biller);
    if (ours.length > 0 && theirs.length > 0) return ours.some((one) => theirs.some((other) => sameNumber(one, other)));
    return connection === undefined || mentions(biller, connection);
  });
  return twin || bill?.paid ? undefined : bill;
}

/** If the user asked for the bank's figure, the task starts again and reads the list on its way. An old one is never used. */
export function listedDues(context: FormContext): Facts {
  const { type, amount, connection } = context.request;
  if (type !== 'BILL_PAY' && type !== 'CARD_PAY') return {};
  if (!context.approach.readsBills && (amount?.kind === 'due' || amount?.kind === 'minimum')) {
    throw new StartOver('the form does not show what is due, so I will read the bank’s list of bills', {
      readsBills: true,
    });
  }
  const bill = billFor(context.bills, { ...context.form.figures, connection });
  return bill ? { due: bill.amount, minimum: bill.minimum } : {};
}
