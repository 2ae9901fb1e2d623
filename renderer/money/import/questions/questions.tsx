import { useId, useState, type ReactNode } from 'react';
import type { Doubt } from '../../../../shared/books/statements.ts';
import { t } from '../../../../shared/language.ts';
import { Field } from '../../../components/forms/field.tsx';
import { useAction } from '../../../state/use-action.ts';
import { Step } from '../step.tsx';

export function Password({ wrong }: { wrong: boolean }): ReactNode {
  const [password, setPassword] = useState('');
  const [missing, setMissing] = useState(false);
  const { busy, problem, run } = useAction();

  async function onSubmit(): Promise<void> {
    setMissing(password === '');
    if (password !== '') await run('import:password', { password });
  }

  return (
    <Step title={t`This file has a password`} next={{ label: t`Open`, busy, onSubmit }} problem={problem}>
      <p className="soft">{t`A bank’s email usually says how it is made up. For a statement of funds, it is the one that you chose when you asked for it. It opens the file once and is not kept.`}</p>
      <Field
        label={t`The file’s password`}
        type="password"
        value={password}
        problem={missing ? t`Type the password.` : wrong && password === '' ? t`That password did not open it.` : null}
        onText={(text) => {
          setPassword(text);
          setMissing(false);
        }}
      />
    </Step>
  );
}

export function Question({ doubt: { question, options } }: { doubt: Extract<Doubt, { kind: 'choice' }> }): ReactNode {
  const name = useId();
  // Nothing is chosen beforehand: a default would be the guess that the reader declined to make.
  const [picked, setPicked] = useState<(typeof options)[number]>();
  const [missing, setMissing] = useState(false);
  const { busy, problem, run } = useAction();

  async function onSubmit(): Promise<void> {
    setMissing(!picked);
    if (picked) await run('import:answer', { choices: picked.choices });
  }

  return (
    <Step
      title={t`One thing to settle`}
      next={{ label: t`Continue`, busy, onSubmit }}
      problem={missing && !picked ? t`Choose an answer.` : problem}
    >
      <fieldset className="answers">
        <legend>
          <bdi>{question}</bdi>
        </legend>
        {options.map((option) => (
          <label key={option.label} className="tick">
            <input
              type="radio"
              name={name}
              checked={option.label === picked?.label}
              onChange={() => setPicked(option)}
            />
            <bdi>{option.label}</bdi>
          </label>
        ))}
      </fieldset>
      <p className="soft small">{t`Your answer is remembered for files that are laid out like this one.`}</p>
    </Step>
  );
}
