import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { PageFaults } from '../../core/page-faults.ts';
import { Alert, Form, TextField, type FieldProps } from '../controls.tsx';
import { post, RequestFailure } from '../requests.ts';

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

/** Whether the bank has yet to answer about the amount as it now stands. */
function useAwaitingValidation(amount: string): boolean {
  const [answered, setAnswered] = useState('');
  useEffect(() => {
    if (amount === '') return undefined;
    let latest = true;
    post('validate', { amount })
      .then(
        () => true,
        (error: unknown) => error instanceof RequestFailure && error.status !== 0,
      )
      .then((replied) => {
        if (latest && replied) setAnswered(amount);
      }, reportError);
    return () => {
      latest = false;
    };
  }, [amount]);
  return amount !== '' && amount !== answered;
}

export function OrderForm(props: OrderFormProps): ReactNode {
  const { children, amount, afterAmount, faults, busy, error, onContinue, onCommit } = props;
  const awaitingValidation = useAwaitingValidation(faults.validateAsYouType && amount ? amount.value : '');
  const amountInput = useRef<HTMLInputElement>(null);

  // React's onChange fires at every key. The fault wants the browser's own event, which comes when typing is done.
  useEffect(() => {
    const input = amountInput.current;
    if (!faults.submitOnChange || !input) return undefined;
    input.addEventListener('change', onCommit);
    return () => {
      input.removeEventListener('change', onCommit);
    };
  }, [faults.submitOnChange, onCommit]);

  return (
    <Form className="card" aria-busy={busy} onSubmit={onContinue}>
      <div className="fields">
        {children}
        {amount && <TextField {...amount} ref={amountInput} inputMode="decimal" />}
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
