import type { ReactNode } from 'react';
import { nameText } from '../../../shared/books/made-names.ts';
import type { Account } from '../../../shared/books/books.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import { accountKey, worthKindOf, type WorthItem } from '../../../shared/books/worth.ts';
import { t } from '../../../shared/language.ts';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import { useAction } from '../../state/use-action.ts';
import { today, useTypedForm } from './use-typed-form.ts';
import { readValue, ValueFields, valueTexts, type KnownValue } from './value-fields.tsx';
import './worth.css';

interface Props {
  mode: Mode;
  item: Pick<WorthItem, 'key' | 'name' | 'kind' | 'from' | 'currency'>;
  /** What the form starts with. */
  known?: KnownValue;
  /** The date of the typed value that this corrects. */
  replaces?: string;
  onClose: () => void;
}

function helpFor({ kind, from }: Props['item']): string {
  if (kind === 'loan') return t`The schedule starts afresh from this balance. Use it after a prepayment or a new rate.`;
  if (from !== 'account') return t`Earlier values stay, and make its history.`;
  return kind === 'card'
    ? t`Give all that was owed at the end of one day, with charges not yet billed. Its transactions carry that forward and back.`
    : t`Give its balance at the end of one day. Its transactions carry that forward and back.`;
}

export function ValueDialog({ mode, item, known = {}, replaces, onClose }: Props): ReactNode {
  const { key, name, kind, currency } = item;
  const form = useTypedForm(valueTexts(known));
  const action = useAction();

  async function save(): Promise<void> {
    const value = form.read((read) => readValue(read, kind));
    if (value && (await action.run('worth:set-value', { mode, key, value, replaces })).ok) onClose();
  }

  return (
    <FormDialog
      title={nameText(name)}
      description={helpFor(item)}
      confirm={t`Save`}
      action={action}
      onConfirm={save}
      onClose={onClose}
    >
      <ValueFields form={form} kind={kind} currency={currency} />
    </FormDialog>
  );
}

/** For an imported account whose statements give no balance. It suggests the last day that they cover. */
export function BalanceDialog({ account, ...rest }: Pick<Props, 'mode' | 'onClose'> & { account: Account }): ReactNode {
  const { id, name, currency, covered } = account;
  const kind = worthKindOf(account);
  const last = covered.at(-1)?.to;
  const known = { date: last !== undefined && last < today() ? last : undefined };
  return (
    kind && (
      <ValueDialog {...rest} item={{ key: accountKey(id), name, kind, from: 'account', currency }} known={known} />
    )
  );
}
