import { useEffect, useState } from 'react';
import type { PageFaults } from '../../core/faults/page-faults.ts';
import { RequestFailure, type Client } from './client.ts';

/**
 * Acts out the faults of a form's amount field, which is the one with `inputMode="decimal"`. Returns whether the bank
 * has yet to answer about the amount as it now stands.
 */
export function useAmountFaults(client: Client, faults: PageFaults, typed: string, commit: () => void): boolean {
  const amount = faults.validateAsYouType ? typed : '';
  const [answered, setAnswered] = useState('');
  useEffect(() => {
    if (amount === '') return undefined;
    let latest = true;
    client
      .post('validate', { amount })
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
  }, [client, amount]);

  // React's onChange fires at every key. The fault wants the browser's own event, which comes when typing is done.
  useEffect(() => {
    if (!faults.submitOnChange) return undefined;
    const onChange = ({ target }: Event): void => {
      if (target instanceof HTMLInputElement && target.inputMode === 'decimal') commit();
    };
    document.addEventListener('change', onChange, true);
    return () => document.removeEventListener('change', onChange, true);
  }, [faults.submitOnChange, commit]);

  return amount !== '' && amount !== answered;
}
