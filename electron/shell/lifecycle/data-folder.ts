import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';

/** Makes the data folder and keeps Electron's own files inside it. Call it before the app is ready. */
export function useDataFolder(home: string | undefined): string {
  const folder = home ?? app.getPath('userData');
  const userData = join(folder, 'electron');
  try {
    mkdirSync(userData, { recursive: true, mode: 0o700 });
    accessSync(userData, constants.W_OK);
  } catch (error) {
    throw new Error(`The data folder ${folder} cannot be used: ${(error as Error).message}`, { cause: error });
  }
  // The single-instance lock lives here too, which makes it one instance for each data folder.
  app.setPath('userData', userData);
  app.setPath('sessionData', userData);
  return folder;
}
