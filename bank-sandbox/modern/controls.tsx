import { useEffect, useId, useRef, type ComponentProps, type ReactNode } from 'react';
import { rupees } from '../core/amounts.ts';
import { lastFour } from '../core/identity.ts';
import type { SourceAccount } from '../single-page/contract.ts';

export interface FieldProps<Value extends string = string> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export type Row = [label: string, value: string];

export function masked(accountNumber: string): string {
  return `••${lastFour(accountNumber)}`;
}

export function accountLabel({ name, number }: { name: string; number: string }): string {
  return `${name} ${masked(number)}`;
}

function Field({
  id,
  label,
  hint,
  children,
}: {
  id: string;
  label: string;
  hint?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function TextField({
  label,
  onChange,
  ...input
}: FieldProps & Omit<ComponentProps<'input'>, keyof FieldProps>): ReactNode {
  const id = useId();
  return (
    <Field id={id} label={label}>
      <input
        id={id}
        autoComplete="off"
        {...input}
        onChange={(event) => {
          onChange(event.target.value);
        }}
      />
    </Field>
  );
}

export function SelectField({
  label,
  value,
  onChange,
  hint,
  children,
}: FieldProps & { hint?: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <Field id={id} label={label} hint={hint}>
      <select
        id={id}
        value={value}
        aria-describedby={hint && `${id}-hint`}
        onChange={(event) => {
          onChange(event.target.value);
        }}
      >
        {children}
      </select>
    </Field>
  );
}

export function AccountField({ accounts, ...field }: FieldProps & { accounts: SourceAccount[] }): ReactNode {
  const balanceMinor = accounts.find(({ name }) => name === field.value)?.balanceMinor ?? null;
  return (
    <SelectField {...field} hint={balanceMinor === null ? undefined : `Available balance ${rupees(balanceMinor)}`}>
      {accounts.map((account) => (
        <option key={account.name} value={account.name}>
          {accountLabel(account)}
        </option>
      ))}
    </SelectField>
  );
}

export function RadioField<Value extends string>({
  label,
  value,
  onChange,
  options,
}: FieldProps<Value> & { options: Value[] }): ReactNode {
  const name = useId();
  return (
    <fieldset className="field">
      <legend>{label}</legend>
      <div className="choices">
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              value={option}
              checked={option === value}
              onChange={() => {
                onChange(option);
              }}
            />
            {option}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Details({ rows, className }: { rows: Row[]; className: 'facts' | 'rows' }): ReactNode {
  return (
    <dl className={className}>
      {rows.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Alert({ message }: { message: string | undefined }): ReactNode {
  const element = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    element.current?.scrollIntoView({ block: 'nearest' });
  }, [message]);
  return (
    message && (
      <p ref={element} role="alert" className="alert">
        {message}
      </p>
    )
  );
}

export function Form({
  onSubmit,
  ...form
}: { onSubmit: () => void } & Omit<ComponentProps<'form'>, 'onSubmit'>): ReactNode {
  return (
    <form
      {...form}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    />
  );
}
