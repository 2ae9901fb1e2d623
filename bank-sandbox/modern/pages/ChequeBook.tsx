import { useState, type ReactNode } from 'react';
import { rupees } from '../../core/amounts.ts';
import { namedDate } from '../../core/calendar.ts';
import { BOOK_SIZES, CHEQUE_TARIFF, DELIVERIES, type ChequeBookRequest } from '../../core/orders/cheque-books.ts';
import type { Loaded } from '../contract.ts';
import { AccountField, RadioField, SelectField } from '../controls.tsx';
import { OrderFlow } from '../order/OrderFlow.tsx';
import { Page } from '../Page.tsx';

function PastRequests({ requests }: { requests: ChequeBookRequest[] }): ReactNode {
  if (requests.length === 0) return <p className="card">You have not ordered a cheque book yet.</p>;
  return (
    <section className="card scroller">
      <table>
        <caption>Past requests</caption>
        <thead>
          <tr>
            <th>Request</th>
            <th>Date</th>
            <th>Account</th>
            <th className="figure">Leaves</th>
            <th className="figure">Charges</th>
            <th>Status</th>
          </tr>
        </thead>
        <tbody>
          {requests.map((request) => (
            <tr key={request.ref}>
              <th scope="row">{request.ref}</th>
              <td>{namedDate(request.date)}</td>
              <td>{request.account}</td>
              <td className="figure">{request.leaves}</td>
              <td className="figure">{rupees(request.chargeMinor)}</td>
              <td>{request.status}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function ChequeBookForm({ data: { accounts, requests }, faults }: Loaded<'cheque-books'>): ReactNode {
  const [account, setAccount] = useState(accounts[0]?.name ?? '');
  const [leaves, setLeaves] = useState('');
  const [delivery, setDelivery] = useState<string>(DELIVERIES[0]);

  return (
    <OrderFlow
      order={{ kind: 'CHEQUE_BOOK', account, leaves, delivery }}
      faults={faults}
      footer={<PastRequests requests={requests} />}
    >
      <AccountField label="Account" accounts={accounts} value={account} onChange={setAccount} />
      <SelectField label="Number of leaves" value={leaves} onChange={setLeaves}>
        <option value="">Select a size</option>
        {BOOK_SIZES.map((size) => (
          <option key={size} value={size}>
            {size} leaves
          </option>
        ))}
      </SelectField>
      <div className="full-width">
        <RadioField label="Deliver to" options={[...DELIVERIES]} value={delivery} onChange={setDelivery} />
      </div>
      <small className="full-width">{CHEQUE_TARIFF}</small>
    </OrderFlow>
  );
}

export function ChequeBook(): ReactNode {
  return (
    <Page title="Order a cheque book" read="cheque-books">
      {(loaded) => <ChequeBookForm {...loaded} />}
    </Page>
  );
}
