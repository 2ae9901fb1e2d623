import { useState, type ReactNode } from 'react';
import type { Loaded } from '../contract.ts';
import { AccountField, TextField } from '../controls.tsx';
import { OrderFlow } from '../order/OrderFlow.tsx';
import { Page } from '../Page.tsx';

function UpiForm({ data: { accounts }, faults }: Loaded<'payees'>): ReactNode {
  const [payee, setPayee] = useState('');
  const [account, setAccount] = useState(accounts[0]?.name ?? '');
  const [amount, setAmount] = useState('');
  const [remark, setRemark] = useState('');

  return (
    <OrderFlow
      order={{ kind: 'TRANSFER', mode: 'UPI', payee, account, amount, remark }}
      faults={faults}
      amount={{ label: 'Amount (₹)', value: amount, onChange: setAmount }}
      afterAmount={<TextField label="Remark (optional)" value={remark} onChange={setRemark} />}
    >
      <TextField label="UPI ID" value={payee} onChange={setPayee} />
      <AccountField label="Pay from" accounts={accounts} value={account} onChange={setAccount} />
    </OrderFlow>
  );
}

export function Upi(): ReactNode {
  return (
    <Page title="Pay by UPI" read="payees">
      {(loaded) => <UpiForm {...loaded} />}
    </Page>
  );
}
