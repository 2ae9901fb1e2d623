import { clipboard } from 'electron';
import type { Task } from '../../../../shared/tasks/tasks.ts';
import { exportHistory } from '../../../store/copies/export.ts';
import { askWhereToSave } from '../../windows/file-dialogs.ts';
import type { Handlers } from '../serve.ts';
import type { MainWindow } from '../../windows/main-window.ts';
import { exportReceipt } from '../../exports/receipt-export.ts';
import type { Vault } from '../../data/vault.ts';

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
