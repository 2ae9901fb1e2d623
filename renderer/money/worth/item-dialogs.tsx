// The small forms that an item's page opens.
import { useId, useState, type ReactNode } from 'react';
import { nameText } from '../../../shared/books/made-names.ts';
import { t } from '../../../shared/language.ts';
import { minor } from '../../../shared/money.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import type { Asset, WorthItem } from '../../../shared/books/worth.ts';
import { Field } from '../../components/forms/field.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import { Select } from '../../components/forms/select.tsx';
import { useAction } from '../../state/use-action.ts';
import { dateText } from '../../wording/calendar.ts';
import { OwnerField } from './owner-field.tsx';
import { today, useTypedForm } from './use-typed-form.ts';
import { symbolOf } from './wording.ts';

interface Props {
  mode: Mode;
  asset: Asset & { id: number };
  onClose: () => void;
}

const DIRECTIONS = ['in', 'out'];

export function PaymentDialog({ mode, asset: { id, ...asset }, onClose }: Props): ReactNode {
  const form = useTypedForm({ amount: '', date: dateText(today()) });
  const [direction, setDirection] = useState('in');
  const directionId = useId();
  const action = useAction();

  async function save(): Promise<void> {
    const flow = form.read((read) => ({
      date: read.date('date'),
      amountMinor: minor(read.amount('amount', 'above-zero') * (direction === 'in' ? -1 : 1)),
    }));
    if (flow && (await action.run('worth:save', { mode, id, asset: { ...asset, flows: [...asset.flows, flow] } })).ok)
      onClose();
  }

  return (
    <FormDialog
      title={t`Add a payment`}
      description={t`With every payment and its date, its yearly return can be worked out.`}
      confirm={t`Save`}
      action={action}
      onConfirm={save}
      onClose={onClose}
    >
      <div className="worth-fields">
        <Field label={t`Amount`} before={symbolOf(asset.currency)} {...form.field('amount')} />
        <Field label={t`On|date`} {...form.field('date')} />
      </div>
      <div className="field">
        <label htmlFor={directionId}>{t`Direction`}</label>
        <Select
          id={directionId}
          options={DIRECTIONS}
          nameOf={(option) => (option === 'in' ? t`Paid in` : t`Taken out`)}
          value={direction}
          onPick={setDirection}
        />
      </div>
    </FormDialog>
  );
}

export function DeleteDialog({ mode, asset, onClose, onGone }: Props & { onGone: () => void }): ReactNode {
  const action = useAction();
  return (
    <FormDialog
      title={t`Delete ${asset.name}?`}
      description={t`It leaves your net worth for every date. If it was sold, repaid or closed, edit it and give that day instead.`}
      confirm={t`Delete`}
      look="danger"
      action={action}
      onConfirm={async () => {
        if ((await action.run('worth:remove', { mode, id: asset.id })).ok) onGone();
      }}
      onClose={onClose}
    />
  );
}

export function OwnerDialog(props: Omit<Props, 'asset'> & { item: WorthItem; owners: string[] }): ReactNode {
  const { mode, item, owners, onClose } = props;
  const [owner, setOwner] = useState(item.owner);
  const action = useAction();
  return (
    <FormDialog
      title={t`Whose is it?`}
      description={<bdi>{nameText(item.name)}</bdi>}
      confirm={t`Save`}
      action={action}
      onConfirm={async () => {
        if ((await action.run('worth:change', { mode, key: item.key, changes: { owner } })).ok) onClose();
      }}
      onClose={onClose}
    >
      <OwnerField owners={owners} value={owner} onText={setOwner} />
    </FormDialog>
  );
}
