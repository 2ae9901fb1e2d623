import { TaskRecord } from '../../../electron/tasks/queue/task-record.ts';
import { money } from '../../../shared/money.ts';

/** Stores a bill payment that FinPilot made just now, with its task. */
export function paidByFinPilot(store, site, payee, rupees, status = 'happened', reference = undefined) {
  const { task } = TaskRecord.open({ store, onChange: () => undefined }, site, 'Pay', { type: 'BILL_PAY', payee });
  const body = {
    status,
    by: 'finpilot',
    proof: 'debit',
    figures: { payee, amount: money(rupees * 100) },
    counterparty: payee,
    steps: [],
    at: Date.now(),
    reference,
  };
  store.attempts.save({ taskId: task.id, mode: site.mode, siteId: site.id, at: new Date().toISOString(), body });
}
