import { clipboard } from 'electron';
import { t } from '../../../../shared/language.ts';
import type { Task } from '../../../../shared/tasks/tasks.ts';
import { exportHistory } from '../../../store/copies/export.ts';
import type { FileDialogs } from '../../windows/file-dialogs.ts';
import type { Handlers } from '../serve.ts';
import type { MainWindow } from '../../windows/main-window.ts';
import { exportReceipt } from '../../exports/receipt-export.ts';
import type { Services } from '../../data/services.ts';

export function historyHandlers(
  { store, banks }: Pick<Services, 'store' | 'banks'>,
  main: MainWindow,
  dialogs: FileDialogs,
): Handlers<'history'> {
  function taskOf(taskId: string): Task {
    const task = store.tasks.get(taskId);
    if (task?.mode !== banks.mode) throw new Error(t`That task is not in this history.`);
    return task;
  }

  return {
    'history:search': (query) => store.tasks.search(banks.mode, query),

    'history:task': ({ taskId }) => ({ task: taskOf(taskId), timeline: store.audit.forTask(taskId) }),

    'history:receipt': ({ taskId, as }) => exportReceipt(main.window, taskOf(taskId), as),

    'history:copy-draft': ({ text }) => clipboard.writeText(text),

    'history:verify': () => store.audit.verify(),

    'history:export': async ({ format }) => {
      const { mode } = banks;
      const filter = { name: format.toUpperCase(), extensions: [format] };
      const file = await dialogs.askWhereToSave(`finpilot-${mode}-history`, filter);
      if (file !== null) await exportHistory(store, mode, format, file);
      return file;
    },
  };
}
