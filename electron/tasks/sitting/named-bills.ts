import { pickedSchema, type Request } from '../../../shared/tasks/requests.ts';

/** A bill that is named, with no figure of the user's own and nothing that a sitting would lose. */
function isPlainBill(request: Request): boolean {
  const { type, payee, amount } = request;
  const isNamed = type === 'CARD_PAY' || (type === 'BILL_PAY' && payee !== undefined);
  const fits = Object.entries<unknown>(request).every(
    ([key, value]) => key in pickedSchema.shape || value === undefined,
  );
  return isNamed && fits && (amount === undefined || amount.kind === 'due');
}

/**
 * "Pay the gas and water bills" as one request, with one dialog. Undefined unless the requests are all plain bills, paid
 * from one account.
 */
export function asOneSitting(requests: Request[]): Request | undefined {
  const source = requests[0]?.source;
  if (requests.length < 2 || !requests.every((each) => isPlainBill(each) && each.source === source)) return undefined;
  // A card may be paid in full or by its minimum, so one with no amount still asks.
  const picked = requests.map((each) =>
    each.type === 'BILL_PAY' ? { ...each, amount: { kind: 'due' } as const } : each,
  );
  return { type: 'BILL_PAY', dueBy: 'any', picked, ...(source && { source }) };
}
