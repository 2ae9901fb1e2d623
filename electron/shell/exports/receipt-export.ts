import { clipboard, type BrowserWindow } from 'electron';
import type { Payload } from '../../../shared/app/ipc.ts';
import type { Task } from '../../../shared/tasks/tasks.ts';
import { writeAtomically } from '../../store/disk.ts';
import { receiptCopy, receiptHtml, receiptText } from '../../tasks/paying/receipt-copy.ts';
import { askWhereToSave } from '../windows/file-dialogs.ts';
import { printToPdf, printToPng } from './printer.ts';

/** Answers with the file; or null if the user cancels, or the receipt went to the clipboard. */
export async function exportReceipt(
  window: BrowserWindow,
  task: Task,
  as: Payload<'history:receipt'>['as'],
): Promise<string | null> {
  const copy = receiptCopy(task);
  if (as === 'text') {
    await clipboard.writeText(receiptText(copy));
    return null;
  }
  const payee = task.receipt?.payee?.match(/[\p{L}\p{M}]+/gu)?.slice(0, 3) ?? [];
  const name = [...(task.mode === 'practice' ? ['practice'] : []), 'receipt', ...payee].join('-').slice(0, 60);
  const file = await askWhereToSave(window, name, { name: as.toUpperCase(), extensions: [as] });
  if (file === null) return null;
  const print = as === 'pdf' ? printToPdf : printToPng;
  await writeAtomically(file, [await print('receipt.html', await receiptHtml(copy))]);
  return file;
}
