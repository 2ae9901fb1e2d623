import { useState, type ReactNode } from 'react';
import { TextField } from '../controls.tsx';
import { OrderFlow } from '../order/OrderFlow.tsx';
import { Page } from '../Page.tsx';

export function AddPayee(): ReactNode {
  const [payee, setPayee] = useState('');
  const [accountNumber, setAccountNumber] = useState('');
  const [confirmAccountNumber, setConfirmAccountNumber] = useState('');
  const [ifsc, setIfsc] = useState('');

  return (
    <Page title="Add payee" read="payees">
      {({ faults }) => (
        <OrderFlow order={{ kind: 'PAYEE_ADD', payee, accountNumber, confirmAccountNumber, ifsc }} faults={faults}>
          <TextField label="Payee name" value={payee} onChange={setPayee} />
          <TextField label="IFSC" value={ifsc} onChange={setIfsc} />
          <TextField label="Account number" value={accountNumber} onChange={setAccountNumber} inputMode="numeric" />
          <TextField
            label="Confirm account number"
            value={confirmAccountNumber}
            onChange={setConfirmAccountNumber}
            inputMode="numeric"
          />
        </OrderFlow>
      )}
    </Page>
  );
}
