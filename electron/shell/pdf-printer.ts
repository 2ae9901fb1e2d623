import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BrowserWindow, type Session } from 'electron';
import { createOfflineSession, INTERFACE_FOLDER } from './app-window.ts';
import { interfaceResponse, SCHEME, serveInterfaceFile } from './interface-files.ts';

const PATIENCE_MS = 60_000;

/** The pages that are being printed, by address. They are served from here, so that none touches the disk. */
const pages = new Map<string, string>();
let printSession: Session | undefined;

function serve({ url }: Request): Response | Promise<Response> {
  const page = pages.get(url);
  return page === undefined ? serveInterfaceFile(INTERFACE_FOLDER, url) : interfaceResponse(page, '.html');
}

/** Sets `body`, which is HTML, in renderer/report.html and prints it in a window that is never shown. */
export async function printToPdf(body: string): Promise<Buffer> {
  const frame = await readFile(join(INTERFACE_FOLDER, 'report.html'), 'utf8');
  const address = `${SCHEME}://report/${randomUUID()}`;
  using held = new DisposableStack();
  // Through a function, because `$&` in a replacement string is a pattern.
  pages.set(
    address,
    frame.replace('<!-- report -->', () => body),
  );
  held.defer(() => pages.delete(address));

  const window = new BrowserWindow({
    show: false,
    skipTaskbar: true,
    focusable: false,
    webPreferences: {
      session: (printSession ??= createOfflineSession('print', serve)),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      devTools: false,
      spellcheck: false,
    },
  });
  held.defer(() => window.destroy());

  const failure = Promise.withResolvers<never>();
  const fail = (): void => failure.reject(new Error('The PDF could not be made. Try again, or export as Markdown.'));
  held.adopt(setTimeout(fail, PATIENCE_MS), clearTimeout);
  window.webContents.once('render-process-gone', fail);
  return await Promise.race([print(window, address), failure.promise]);
}

async function print({ webContents }: BrowserWindow, address: string): Promise<Buffer> {
  await webContents.loadURL(address);
  // A font is fetched only once layout finds a letter that needs it.
  await webContents.executeJavaScript('document.body.offsetHeight, document.fonts.ready.then(() => null)');
  return webContents.printToPDF({
    preferCSSPageSize: true,
    printBackground: true,
    generateTaggedPDF: true,
    generateDocumentOutline: true,
  });
}
