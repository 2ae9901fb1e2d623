import type { ReactNode } from 'react';
import type { PageFaults } from '../../core/faults/page-faults.ts';
import { useAmountFaults } from '../../single-page/browser/use-amount-faults.ts';
import { api } from '../api.ts';
import { Alert, Form, TextField, type FieldProps } from '../controls.tsx';

export interface OrderFields {
  children: ReactNode;
  amount?: FieldProps;
  afterAmount?: ReactNode;
}

interface OrderFormProps extends OrderFields {
  faults: PageFaults;
  busy: boolean;
  error: string | undefined;
  onContinue: () => void;
  onCommit: () => void;
}

export function OrderForm(props: OrderFormProps): ReactNode {
  const { children, amount, afterAmount, faults, busy, error, onContinue, onCommit } = props;
  const awaitingValidation = useAmountFaults(api, faults, amount?.value ?? '', onCommit);

  return (
    <Form className="card" aria-busy={busy} onSubmit={onContinue}>
      <div className="fields">
        {children}
        {amount && <TextField {...amount} inputMode="decimal" />}
        {afterAmount}
      </div>
      <Alert message={error} />
      <div className="actions">
        <button className="primary" disabled={busy || awaitingValidation}>
          Continue
        </button>
      </div>
    </Form>
  );
}
