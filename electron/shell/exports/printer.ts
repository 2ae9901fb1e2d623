import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BrowserWindow, type Session } from 'electron';
import { t } from '../../../shared/language.ts';
import { createOfflineSession, INTERFACE_FOLDER } from '../windows/app-window.ts';
import { interfaceResponse, SCHEME, serveInterfaceFile } from '../windows/interface-files.ts';

const PATIENCE_MS = 60_000;
const PICTURE_WIDTH = 880;

type Frame = 'report.html' | 'receipt.html';

/** The pages that are being printed, by address. They are served from here, so that none touches the disk. */
const pages = new Map<string, string>();
let printSession: Session | undefined;

function serve({ url }: Request): Response | Promise<Response> {
  const page = pages.get(url);
  return page === undefined ? serveInterfaceFile(INTERFACE_FOLDER, url) : interfaceResponse(page, '.html');
}

/** Sets `body`, which is HTML, in one of the renderer's pages, and prints it in a window that is never shown. */
async function printWith(
  print: (window: BrowserWindow) => Promise<Buffer>,
  page: Frame,
  body: string,
): Promise<Buffer> {
  const frame = await readFile(join(INTERFACE_FOLDER, page), 'utf8');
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
    frame: false,
    width: PICTURE_WIDTH,
    skipTaskbar: true,
    focusable: false,
    webPreferences: {
      session: (printSession ??= createOfflineSession('print', serve)),
      // A hidden window is not drawn, and one on a screen can be no taller than that.
      offscreen: print === asPng,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      devTools: false,
      spellcheck: false,
    },
  });
  held.defer(() => window.destroy());

  const failure = Promise.withResolvers<never>();
  const fail = (): void =>
    failure.reject(new Error(t`The file could not be made. Try again, or choose another format.`));
  held.adopt(setTimeout(fail, PATIENCE_MS), clearTimeout);
  window.webContents.once('render-process-gone', fail);
  return await Promise.race([load(window, address).then(() => print(window)), failure.promise]);
}

/** A page that draws itself is marked `aria-busy` until it has. */
async function load({ webContents }: BrowserWindow, address: string): Promise<void> {
  await webContents.loadURL(address);
  await webContents.executeJavaScript(`new Promise((drawn) => {
    const wait = () => (document.querySelector('[aria-busy]') ? setTimeout(wait, 10) : drawn());
    wait();
  })`);
  // A font is fetched only once layout finds a letter that needs it.
  await webContents.executeJavaScript('document.body.offsetHeight, document.fonts.ready.then(() => null)');
}

function asPdf({ webContents }: BrowserWindow): Promise<Buffer> {
  return webContents.printToPDF({
    preferCSSPageSize: true,
    printBackground: true,
    generateTaggedPDF: true,
    generateDocumentOutline: true,
  });
}

async function asPng(window: BrowserWindow): Promise<Buffer> {
  const { webContents } = window;
  const height = Math.ceil(Number(await webContents.executeJavaScript('document.body.getBoundingClientRect().height')));
  window.setContentSize(PICTURE_WIDTH, height);
  await webContents.executeJavaScript(`new Promise((drawn) => {
    const wait = () => requestAnimationFrame(Math.abs(innerHeight - ${String(height)}) <= 1 ? () => requestAnimationFrame(drawn) : wait);
    wait();
  })`);
  return (await webContents.capturePage()).toPNG();
}

export function printToPdf(page: Frame, body: string): Promise<Buffer> {
  return printWith(asPdf, page, body);
}

export function printToPng(page: Frame, body: string): Promise<Buffer> {
  return printWith(asPng, page, body);
}
