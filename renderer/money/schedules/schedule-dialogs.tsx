import { useId, useState, type ReactNode } from 'react';
import type { ScheduledType, ScheduleForm, ScheduleRow } from '../../../shared/tasks/schedules.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import { Field } from '../../components/field.tsx';
import { FormDialog } from '../../components/form-dialog.tsx';
import { Select } from '../../components/select.tsx';
import { useAction } from '../../state/use-action.ts';

const BILL_AMOUNT = 'A figure, or “the amount due”. Leave it empty to be asked.';
const GOLD_AMOUNT = 'A figure or a weight, such as 500 or 1 g.';
const KINDS: Record<ScheduledType, { name: string; payee?: string; amountHint?: string }> = {
  BILL_PAY: { name: 'Pay a bill', payee: 'Biller', amountHint: BILL_AMOUNT },
  CARD_PAY: { name: 'Pay a credit card', payee: 'Card, if you have several', amountHint: BILL_AMOUNT },
  TRANSFER: { name: 'Send money', payee: 'Payee', amountHint: 'Leave it empty to be asked.' },
  GOLD_BUY: { name: 'Buy gold', amountHint: GOLD_AMOUNT },
  GOLD_SELL: { name: 'Sell gold', amountHint: GOLD_AMOUNT },
  PLAN: { name: 'Do the month’s plan' },
  ERRAND: { name: 'Run an errand that you taught', amountHint: 'Only if the errand takes one.' },
};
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
  const kind = KINDS[form.type];
  const set = (change: Partial<ScheduleForm>): void => setForm({ ...form, ...change });

  async function save(): Promise<void> {
    const reply = await (row
      ? action.run('schedules:change', { scheduleId: row.id, form })
      : action.run('schedules:add', { siteId: site.id, form }));
    if (reply.ok) onClose();
  }

  return (
    <FormDialog
      title={row ? 'Edit the schedule' : 'Add a schedule'}
      description={`At ${row ? (row.bank ?? 'a bank that was removed') : site.name}. Each ${form.type === 'ERRAND' ? 'run' : 'payment'} still waits for your approval.`}
      confirm="Save"
      action={action}
      onConfirm={save}
      onClose={onClose}
    >
      <div className="field">
        <label htmlFor={whatId}>What</label>
        <Select
          id={whatId}
          options={Object.keys(KINDS)}
          value={form.type}
          nameOf={(type) => KINDS[type as ScheduledType].name}
          onPick={(type) => set({ type: type as ScheduledType })}
        />
      </div>
      {kind.payee && <Field label={kind.payee} maxLength={200} value={form.payee} onText={(payee) => set({ payee })} />}
      {form.type === 'ERRAND' && (
        <Field
          label="Errand"
          hint="As you would ask for it: “Download last month’s statement”."
          maxLength={200}
          value={form.goal ?? ''}
          onText={(goal) => set({ goal })}
        />
      )}
      {kind.amountHint && (
        <Field
          label="Amount"
          hint={kind.amountHint}
          maxLength={200}
          value={form.amount}
          onText={(amount) => set({ amount })}
        />
      )}
      <Field
        label="When"
        hint="“Every month on the 5th until March”, “first Monday of the month”, “every month before the due date”, “half now and the rest on the 10th”."
        maxLength={200}
        value={form.when}
        onText={(when) => set({ when })}
      />
      <label className="row">
        <input type="checkbox" checked={form.remindOnly} onChange={() => set({ remindOnly: !form.remindOnly })} />
        Only remind me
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
      title="Delete this schedule?"
      description={`${row.title}, ${row.when}. Its past payments stay in History.`}
      confirm="Delete"
      look="danger"
      action={action}
      onConfirm={remove}
      onClose={onClose}
    />
  );
}
