import { join } from 'node:path';
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import { localDate } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';

/** Null if the user cancels. `name` is given today's date and the filter's extension. */
export async function askWhereToSave(window: BrowserWindow, name: string, filter: FileFilter): Promise<string | null> {
  const today = localDate(new Date());
  const defaultPath = join(app.getPath('documents'), `${name}-${today}.${filter.extensions[0] ?? ''}`);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath,
    filters: [filter],
    properties: ['createDirectory', 'showOverwriteConfirmation', 'dontAddToRecent'],
  });
  return canceled ? null : filePath;
}

/** Null if the user cancels. */
export async function askForFile(window: BrowserWindow, filter: FileFilter): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    filters: [filter, { name: t`All files`, extensions: ['*'] }],
    properties: ['openFile', 'dontAddToRecent'],
  });
  return filePaths[0] ?? null;
}

/** Empty if the user cancels. */
async function askForFiles(window: BrowserWindow, filter: FileFilter): Promise<string[]> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    filters: [filter, { name: t`All files`, extensions: ['*'] }],
    properties: ['openFile', 'multiSelections', 'dontAddToRecent'],
  });
  return filePaths;
}

/** Null if the user cancels. */
export async function askForFolder(window: BrowserWindow): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(window, { properties: ['openDirectory', 'dontAddToRecent'] });
  return filePaths[0] ?? null;
}

export interface FileDialogs {
  askWhereToSave(name: string, filter: FileFilter): Promise<string | null>;
  askForFile(filter: FileFilter): Promise<string | null>;
  askForFiles(filter: FileFilter): Promise<string[]>;
}

/** Dialogs that reject once `closed` is aborted, so that one left open across a lock cannot export the locked data. */
export function fileDialogs(window: BrowserWindow, closed: AbortSignal): FileDialogs {
  const unlessClosed = <T>(answer: Promise<T>): Promise<T> => answer.finally(() => closed.throwIfAborted());
  return {
    askWhereToSave: (name, filter) => unlessClosed(askWhereToSave(window, name, filter)),
    askForFile: (filter) => unlessClosed(askForFile(window, filter)),
    askForFiles: (filter) => unlessClosed(askForFiles(window, filter)),
  };
}
