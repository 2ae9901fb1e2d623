import { clipboard } from 'electron';
import type { Task } from '../../../shared/tasks.ts';
import { exportHistory } from '../../store/export.ts';
import { askWhereToSave } from '../file-dialogs.ts';
import type { Handlers } from '../ipc.ts';
import type { MainWindow } from '../main-window.ts';
import { exportReceipt } from '../receipt-export.ts';
import type { Vault } from '../vault.ts';

export function historyHandlers(vault: Vault, main: MainWindow): Handlers<'history'> {
  function taskOf(taskId: string): Task {
    const task = vault.store.tasks.get(taskId);
    if (task?.mode !== vault.banks.mode) throw new Error('That task is not in this history.');
    return task;
  }

  return {
    'history:search': (query) => vault.store.tasks.search(vault.banks.mode, query),

    'history:task': ({ taskId }) => ({ task: taskOf(taskId), timeline: vault.store.audit.forTask(taskId) }),

    'history:receipt': ({ taskId, as }) => exportReceipt(main.window, taskOf(taskId), as),

    'history:copy-draft': ({ text }) => clipboard.writeText(text),

    'history:verify': () => vault.store.audit.verify(),

    'history:export': async ({ format }) => {
      const { mode } = vault.banks;
      const filter = { name: format.toUpperCase(), extensions: [format] };
      const file = await askWhereToSave(main.window, `finpilot-${mode}-history`, filter);
      if (file !== null) await exportHistory(vault.store, mode, format, file);
      return file;
    },
  };
}
