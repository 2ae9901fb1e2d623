import { useState, type ReactNode } from 'react';
import { rupees } from '../../core/amounts.ts';
import { namedDate } from '../../core/calendar.ts';
import type { Bill } from '../../core/history/passbook.ts';
import type { Loaded } from '../contract.ts';
import { AccountField, Details, SelectField, type Row } from '../controls.tsx';
import { OrderFlow } from '../order/OrderFlow.tsx';
import { Page } from '../Page.tsx';

function billRows(bill: Bill): Row[] {
  const amounts: Row[] =
    bill.minimumMinor === null
      ? [['Amount due', rupees(bill.dueMinor)]]
      : [
          ['Total due', rupees(bill.dueMinor)],
          ['Minimum due', rupees(bill.minimumMinor)],
        ];
  return [
    [bill.kind === 'CARD_PAY' ? 'Card number' : 'Consumer number', bill.consumerNumber],
    ['Nickname', bill.nickname],
    ...amounts,
    ['Due date', namedDate(bill.dueDate)],
  ];
}

function BillForm({ data: { accounts, bills }, faults }: Loaded<'bills'>): ReactNode {
  const [biller, setBiller] = useState('');
  const [chosenNumber, setChosenNumber] = useState('');
  const [account, setAccount] = useState(accounts[0]?.name ?? '');
  const [amount, setAmount] = useState('');
  const connections = bills.filter((bill) => bill.biller === biller);
  const bill = connections.find(({ consumerNumber }) => connections.length === 1 || consumerNumber === chosenNumber);
  const consumerNumber = bill?.consumerNumber ?? '';

  return (
    <OrderFlow
      order={{ kind: bill?.kind ?? 'BILL_PAY', biller, consumerNumber, account, amount }}
      faults={faults}
      amount={{ label: 'Amount (₹)', value: amount, onChange: setAmount }}
    >
      <SelectField label="Biller" value={biller} onChange={setBiller} hint={connections[0]?.category}>
        <option value="">Select a biller</option>
        {[...new Set(bills.map((each) => each.biller))].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </SelectField>
      {connections.length > 1 && (
        <SelectField label="Connection" value={consumerNumber} onChange={setChosenNumber}>
          <option value="">Select a connection</option>
          {connections.map((connection) => (
            <option key={connection.consumerNumber} value={connection.consumerNumber}>
              {connection.nickname} ({connection.consumerNumber})
            </option>
          ))}
        </SelectField>
      )}
      {bill ? (
        <Details className="facts" rows={billRows(bill)} />
      ) : (
        <p className="facts">Your bill will appear here.</p>
      )}
      <AccountField label="Pay from" accounts={accounts} value={account} onChange={setAccount} />
    </OrderFlow>
  );
}

export function PayBill(): ReactNode {
  return (
    <Page title="Pay bills" read="bills">
      {(loaded) => <BillForm {...loaded} />}
    </Page>
  );
}
