import { useState, type ReactNode } from 'react';
import type { Payee } from '../../core/records.ts';
import type { Loaded } from '../contract.ts';
import { AccountField, accountLabel, masked, SelectField, TextField } from '../controls.tsx';
import { Link } from '../navigation.tsx';
import { OrderFlow } from '../order/OrderFlow.tsx';
import { Page } from '../Page.tsx';

function SavedPayees({ payees }: { payees: Payee[] }): ReactNode {
  return (
    <section className="card">
      <Link to="/transfer/add-payee" className="corner-link">
        Add payee
      </Link>
      <table>
        <caption>Saved payees</caption>
        <thead>
          <tr>
            <th>Name</th>
            <th>Account number</th>
            <th>IFSC</th>
          </tr>
        </thead>
        <tbody>
          {payees.map((payee) => (
            <tr key={payee.name}>
              <th scope="row">{payee.name}</th>
              <td>{masked(payee.accountNumber)}</td>
              <td>{payee.ifsc}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function TransferForm({ data: { accounts, payees }, faults }: Loaded<'payees'>): ReactNode {
  const [payee, setPayee] = useState('');
  const [account, setAccount] = useState(accounts[0]?.name ?? '');
  const [amount, setAmount] = useState('');
  const [remark, setRemark] = useState('');

  return (
    <OrderFlow
      order={{ kind: 'TRANSFER', payee, account, amount, remark }}
      faults={faults}
      amount={{ label: 'Amount (₹)', value: amount, onChange: setAmount }}
      afterAmount={<TextField label="Remark (optional)" value={remark} onChange={setRemark} />}
      footer={<SavedPayees payees={payees} />}
    >
      <SelectField label="Transfer to" value={payee} onChange={setPayee}>
        <option value="">Select a payee</option>
        <optgroup label="Saved payees">
          {payees.map(({ name, accountNumber }) => (
            <option key={name} value={name}>
              {accountLabel({ name, number: accountNumber })}
            </option>
          ))}
        </optgroup>
        <optgroup label="My accounts">
          {accounts.map((own) => (
            <option key={own.name} value={own.name}>
              {accountLabel(own)}
            </option>
          ))}
        </optgroup>
      </SelectField>
      <AccountField label="Pay from" accounts={accounts} value={account} onChange={setAccount} />
    </OrderFlow>
  );
}

export function Transfer(): ReactNode {
  return (
    <Page title="Transfer money" read="payees">
      {(loaded) => <TransferForm {...loaded} />}
    </Page>
  );
}
