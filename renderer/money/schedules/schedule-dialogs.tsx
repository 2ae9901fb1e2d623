import { useId, useState, type ReactNode } from 'react';
import { bankText } from '../../../shared/banks/bank-text.ts';
import { t } from '../../../shared/language.ts';
import type { ScheduledType, ScheduleForm, ScheduleRow } from '../../../shared/tasks/schedules.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import { Field } from '../../components/forms/field.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import { Select } from '../../components/forms/select.tsx';
import { useAction } from '../../state/use-action.ts';

function kindLabels(): Record<ScheduledType, { name: string; payee?: string; amountHint?: string }> {
  const billHint = t`A figure, or “the amount due”. Leave it empty to be asked.`;
  const goldHint = t`A figure or a weight, such as 500 or 1 g.`;
  return {
    BILL_PAY: { name: t`Pay a bill`, payee: t`Biller`, amountHint: billHint },
    CARD_PAY: { name: t`Pay a credit card`, payee: t`Card, if you have several`, amountHint: billHint },
    TRANSFER: { name: t`Send money`, payee: t`Payee`, amountHint: t`Leave it empty to be asked.` },
    GOLD_BUY: { name: t`Buy gold`, amountHint: goldHint },
    GOLD_SELL: { name: t`Sell gold`, amountHint: goldHint },
    PLAN: { name: t`Do the month’s plan` },
    ERRAND: { name: t`Run an errand that you taught`, amountHint: t`Only if the errand takes one.` },
  };
}

const BLANK: ScheduleForm = { type: 'BILL_PAY', payee: '', amount: '', when: '', remindOnly: false };

interface Props {
  row: ScheduleRow;
  onClose: () => void;
}

export function ScheduleDialog({
  site,
  row,
  onClose,
}: Omit<Props, 'row'> & { site: Site; row?: ScheduleRow }): ReactNode {
  const [form, setForm] = useState(row?.form ?? BLANK);
  const action = useAction();
  const whatId = useId();
  const kind = kindLabels()[form.type];
  const set = (change: Partial<ScheduleForm>): void => setForm({ ...form, ...change });

  async function save(): Promise<void> {
    const reply = await (row
      ? action.run('schedules:change', { scheduleId: row.id, form })
      : action.run('schedules:add', { siteId: site.id, form }));
    if (reply.ok) onClose();
  }

  return (
    <FormDialog
      title={row ? t`Edit the schedule` : t`Add a schedule`}
      description={`${t`At ${bankText(row ? (row.bank ?? t`a bank that was removed`) : site.name)}.`} ${form.type === 'ERRAND' ? t`Each run still waits for your approval.` : t`Each payment still waits for your approval.`}`}
      confirm={t`Save`}
      action={action}
      onConfirm={save}
      onClose={onClose}
    >
      <div className="field">
        <label htmlFor={whatId}>{t`What`}</label>
        <Select
          id={whatId}
          options={Object.keys(kindLabels())}
          value={form.type}
          nameOf={(type) => kindLabels()[type as ScheduledType].name}
          onPick={(type) => set({ type: type as ScheduledType })}
        />
      </div>
      {kind.payee && <Field label={kind.payee} maxLength={200} value={form.payee} onText={(payee) => set({ payee })} />}
      {form.type === 'ERRAND' && (
        <Field
          label={t`Errand`}
          hint={t`As you would ask for it: “Download last month’s statement”.`}
          maxLength={200}
          value={form.goal ?? ''}
          onText={(goal) => set({ goal })}
        />
      )}
      {kind.amountHint && (
        <Field
          label={t`Amount`}
          hint={kind.amountHint}
          maxLength={200}
          value={form.amount}
          onText={(amount) => set({ amount })}
        />
      )}
      <Field
        label={t`When`}
        hint={t`“Every month on the 5th until March”, “first Monday of the month”, “every month before the due date”, “half now and the rest on the 10th”.`}
        maxLength={200}
        value={form.when}
        onText={(when) => set({ when })}
      />
      <label className="row">
        <input type="checkbox" checked={form.remindOnly} onChange={() => set({ remindOnly: !form.remindOnly })} />
        {t`Only remind me`}
      </label>
    </FormDialog>
  );
}

export function DeleteDialog({ row, onClose, onGone }: Props & { onGone: () => void }): ReactNode {
  const action = useAction();

  async function remove(): Promise<void> {
    if (!(await action.run('schedules:act', { scheduleId: row.id, action: 'delete' })).ok) return;
    onClose();
    onGone();
  }

  return (
    <FormDialog
      title={t`Delete this schedule?`}
      description={t`${row.title}, ${row.when}. Its past payments stay in History.`}
      confirm={t`Delete`}
      look="danger"
      action={action}
      onConfirm={remove}
      onClose={onClose}
    />
  );
}
