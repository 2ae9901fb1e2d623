import { useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { MIN_PASSPHRASE_LENGTH } from '../../../shared/privacy/passphrase.ts';
import { Field } from '../forms/field.tsx';
import { newPassphraseProblems } from './passphrase.ts';

interface NewPassphrase {
  fields: ReactNode;
  /** The passphrase if it is acceptable. Otherwise null, and the fields say why. */
  accept: () => string | null;
}

export function useNewPassphrase({ autoFocus = true } = {}): NewPassphrase {
  const [first, setFirst] = useState('');
  const [again, setAgain] = useState('');
  const [submitted, setSubmitted] = useState(false);
  const problems = newPassphraseProblems(first, again);
  const shown = submitted ? problems : null;

  function accept(): string | null {
    setSubmitted(true);
    return problems ? null : first;
  }

  const fields = (
    <>
      <Field
        label={t`New passphrase`}
        type="password"
        autoFocus={autoFocus}
        hint={t`At least ${String(MIN_PASSPHRASE_LENGTH)} characters. A few unrelated words work well.`}
        problem={shown?.first}
        value={first}
        onText={setFirst}
      />
      <Field label={t`Type it again`} type="password" problem={shown?.again} value={again} onText={setAgain} />
    </>
  );
  return { fields, accept };
}
