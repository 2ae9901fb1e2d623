import { t } from '../../shared/language.ts';
import type { Request } from '../../shared/tasks/requests.ts';
import type { Store } from '../store/store.ts';
import type { TaskQueue } from '../tasks/queue/queue.ts';
import { UNFINISHED } from '../tasks/queue/states.ts';

/** Has the bank's list of bills read, as a task. Resolves when that has ended, with false if it was stopped. */
export async function readBillsFirst(store: Store, queue: TaskQueue, request: Request): Promise<boolean> {
  const { id } = queue.addScheduled(t`Read the bank’s list of bills`, request);
  const { promise, resolve } = Promise.withResolvers<boolean>();
  using _listening = store.audit.appended.listen(({ kind, taskId, detail }) => {
    if (kind === 'state' && taskId === id && !UNFINISHED.some((state) => state === detail.to))
      resolve(detail.to !== 'CANCELLED');
  });
  return await promise;
}
