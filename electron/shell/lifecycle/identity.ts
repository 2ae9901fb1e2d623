import { app } from 'electron';
import { APP_ID } from '../../../shared/app/desktop.ts';

/** Sets how FinPilot names itself to websites and to Windows. Call it before the app is ready. */
export function setIdentity(): void {
  // The fallback, and not a session's own setting, because pop-ups and service workers use it too.
  app.userAgentFallback = chromiumUserAgent(app.userAgentFallback);
  // The installer's shortcuts carry this id. Under any other, a pinned icon and the running app are two icons.
  if (process.platform === 'win32' && app.isPackaged) app.setAppUserModelId(APP_ID);
}

/**
 * Electron adds its own name and the app's to Chromium's user agent, and some sites refuse a browser that they do not
 * know. This leaves what the same Chromium would send, which gives only its major version.
 */
function chromiumUserAgent(electrons: string): string {
  return electrons.replace(/(?<=like Gecko\) ).*?Chrome\/(\d+)\S* Electron\/\S+/, 'Chrome/$1.0.0.0');
}
