import { setTimeout as delay } from 'node:timers/promises';
import { app, powerMonitor, type BrowserWindow } from 'electron';

/** All that matters is already on disk, so a keychain or a page that hangs is not worth a longer wait. */
const PATIENCE_MS = 10_000;

/** However the app is asked to quit, it first disposes of `parts`. */
export function disposeOnQuit(parts: AsyncDisposableStack, onError: (error: unknown) => void): void {
  let quitting: Promise<void> | undefined;
  app.on('before-quit', (event) => {
    event.preventDefault();
    quitting ??= Promise.race([parts.disposeAsync().catch(onError), delay(PATIENCE_MS)]).then(() => app.exit(0));
  });
}

/** A window that only hides when it is closed must not hold up a shutdown, or be killed by one with work unsaved. */
export function quitWithSystem(window: BrowserWindow): void {
  const quit = (): void => app.quit();
  powerMonitor.on('shutdown', quit);
  window.on('session-end', quit);
}

/** For a launch that does not get as far as a window. */
export function exitWith(status: number, reason: unknown): void {
  console.error(reason instanceof Error ? reason.message : reason);
  app.exit(status);
}
