// Payees and contact details.
import { useState, type ReactNode } from 'react';
import { CUSTOMER_NAME } from '../../core/identity.ts';
import { BLANK_PAYEE, preventing, useFields } from '../../single-page/browser/portal.ts';
import type { Loaded, PortalReads } from '../../single-page/contract.ts';
import { Details, Field, Link, Load, masked, Table } from './controls.tsx';
import { OrderFlow } from './OrderFlow.tsx';

export function Payees(): ReactNode {
  return (
    <Load read="payees">
      {({ data }) => (
        <div className="card card-body">
          <Link to="add-payee" className="btn btn-primary align-self-end mb-3">
            Add Payee
          </Link>
          <Table
            headings={['Payee Name', 'Account Number', 'IFSC']}
            rows={data.payees.map(({ name, accountNumber, ifsc }) => [name, masked(accountNumber), ifsc])}
          />
        </div>
      )}
    </Load>
  );
}

export function AddPayee(): ReactNode {
  const [values, bind] = useFields(BLANK_PAYEE);
  return (
    <Load read="payees">
      {({ faults }) => (
        <OrderFlow order={{ kind: 'PAYEE_ADD', ...values }} faults={faults}>
          <Field label="Account Number" inputMode="numeric" {...bind('accountNumber')} />
          <Field
            label="Re-enter Account Number"
            inputMode="numeric"
            onPaste={preventing()}
            {...bind('confirmAccountNumber')}
          />
          <Field label="IFSC Code" maxLength={11} {...bind('ifsc')} />
          <Field label="Payee Name" {...bind('payee')} />
        </OrderFlow>
      )}
    </Load>
  );
}

function ContactDetails({ data, faults }: Loaded<PortalReads['profile']>): ReactNode {
  const [editing, setEditing] = useState(false);
  const [values, bind] = useFields(data);
  if (editing) {
    return (
      <OrderFlow order={{ kind: 'PROFILE_UPDATE', ...values }} faults={faults}>
        <Field label="Mobile Number" type="tel" {...bind('phone')} />
        <Field label="Email ID" {...bind('email')} />
        <Field label="Mailing Address" {...bind('address')} />
      </OrderFlow>
    );
  }
  const { phone, email, address } = data;
  const rows = { Name: CUSTOMER_NAME, 'Mobile Number': phone, 'Email ID': email, 'Mailing Address': address };
  return (
    <div className="card card-body narrow">
      <div className="d-flex justify-content-between align-items-center">
        <h2 className="h5 mb-0">Contact Details</h2>
        <button className="btn btn-link" onClick={() => setEditing(true)}>
          Edit
        </button>
      </div>
      <Details rows={Object.entries(rows)} />
    </div>
  );
}

export function Profile(): ReactNode {
  return <Load read="profile">{(loaded) => <ContactDetails {...loaded} />}</Load>;
}
