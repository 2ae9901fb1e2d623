// Some banks show what is due only in their list of bills, and not beside the form that pays it.
import { kindNamed } from '../../../shared/banks/billers.ts';
import { afterName, leadingName, mentions, numbersIn, sameNumber } from '../../../shared/text/names.ts';
import { matchChoice } from '../../bank/find/choices.ts';
import type { Facts } from '../../bank/read/facts.ts';
import type { BillDue } from '../../bank/read/listings.ts';
import { FormContext } from '../runner/form-context.ts';
import { StartOver } from '../runner/interruptions.ts';

interface Chosen {
  payee?: string | undefined;
  /** The number on the form. */
  consumer?: string | undefined;
  /** What the user called the connection. */
  connection?: string | undefined;
}

/** The one bill that is surely the form's. Another connection's bill must never supply the amount. */
export function billFor<Bill extends Pick<BillDue, 'biller'>>(
  bills: Bill[],
  { payee = '', consumer = '', connection }: Chosen,
): Bill | undefined {
  const ours = numbersIn(consumer);
  const [bill, twin] = bills.filter(({ biller }) => {
    if (!mentions(biller, payee)) return false;
    const theirs = numbersIn(biller);
    if (ours.length > 0 && theirs.length > 0) return ours.some((one) => theirs.some((other) => sameNumber(one, other)));
    return connection === undefined || mentions(biller, connection);
  });
  return twin ? undefined : bill;
}

/** If the user asked for the bank's figure, the task starts again and reads the list on its way. An old one is never used. */
export function listedDues(context: FormContext): Facts {
  const { type, amount, connection } = context.request;
  if (type !== 'BILL_PAY' && type !== 'CARD_PAY') return {};
  const bill = billFor(context.bills, { ...context.form.figures, connection });
  if (!bill && !context.approach.readsBills && (amount?.kind === 'due' || amount?.kind === 'minimum')) {
    throw new StartOver('the form does not show what is due, so I will read the bank’s list of bills', {
      readsBills: true,
    });
  }
  return bill && !bill.paid ? { due: bill.amount, minimum: bill.minimum } : {};
}

/**
 * Of several billers that a kind of bill could mean, the one that the bank's own list points to by a nickname: "Amma"
 * for "amma's phone", "Wi-Fi" for the internet.
 */
export function billerByNickname<Option extends { label: string }>(
  context: FormContext,
  billers: Option[],
): Option | undefined {
  const { type, payee = '', connection } = context.request;
  const kind = kindNamed(payee);
  if (type !== 'BILL_PAY' || !kind) return undefined;
  if (!context.approach.readsBills && context.bills.length === 0)
    throw new StartOver('several billers could be meant, so I will read the bank’s list of bills', {
      readsBills: true,
    });
  const nicknames = ({ label }: Option): string[] =>
    context.bills.filter(({ biller }) => mentions(biller, leadingName(label))).map(({ biller }) => afterName(biller));
  const tests: ((names: string[]) => boolean)[] = connection
    ? [(names) => names.some((label) => matchChoice(connection, [{ label }]).kind === 'one')]
    : [(names) => names.length === 0 || names.some((name) => (kindNamed(name) ?? kind) === kind)];
  // For a mobile bill, a biller with no nickname is as likely as one called "Postpaid". For other kinds, prefer the one
  // whose nickname names the kind.
  if (!connection && kind !== 'mobile') tests.push((names) => names.some((name) => kindNamed(name) === kind));
  return tests.map((test) => billers.filter((each) => test(nicknames(each)))).find(({ length }) => length === 1)?.[0];
}
