import { join } from 'node:path';
import {
  BrowserWindow,
  nativeImage,
  nativeTheme,
  protocol,
  session,
  type BrowserWindowConstructorOptions,
  type Session,
} from 'electron';
import appIcon from '../../../build/icons/app.png?inline';
import { SCHEME, serveInterfaceFile } from './interface-files.ts';

const OUT = join(import.meta.dirname, '..');
export const INTERFACE_FOLDER = join(OUT, 'renderer');

let sharedSession: Session | undefined;

/** Call it before the app is ready. */
export function registerInterfaceScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
}

/** The pages' own background, so that a window shows no other colour before it paints or while it is resized. */
export function backgroundColour(): string {
  return nativeTheme.shouldUseDarkColors ? '#0f1413' : '#f3f4f1';
}

/** A hidden window for one of FinPilot's own pages, which can never be made to show anything else. */
export function createAppWindow(options: BrowserWindowConstructorOptions): BrowserWindow {
  const window = new BrowserWindow({
    ...options,
    show: false,
    backgroundColor: backgroundColour(),
    icon: nativeImage.createFromDataURL(appIcon),
    webPreferences: {
      session: (sharedSession ??= createOfflineSession('interface', ({ url }) =>
        serveInterfaceFile(INTERFACE_FOLDER, url),
      )),
      preload: join(OUT, 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webviewTag: false,
      devTools: false,
      spellcheck: false,
    },
  });
  window.webContents.on('will-frame-navigate', (event) => {
    const reloading = event.isMainFrame && event.url === window.webContents.getURL();
    if (!reloading) event.preventDefault();
  });
  window.on('page-title-updated', (event) => {
    event.preventDefault();
  });
  return window;
}

/** It lives in memory, so the pages leave nothing on disk, and it has no way out to the network. */
export function createOfflineSession(name: string, serve: (request: Request) => Response | Promise<Response>): Session {
  const own = session.fromPartition(name, { cache: false });
  own.protocol.handle(SCHEME, serve);
  // Node loads `Response` on first use. That takes a while, and now it overlaps the start of the page's process.
  setImmediate(() => new Response());
  own.webRequest.onBeforeRequest(({ url }, respond) => {
    respond({ cancel: !url.startsWith(`${SCHEME}://`) });
  });
  own.on('will-download', (event) => {
    event.preventDefault();
  });
  return own;
}
