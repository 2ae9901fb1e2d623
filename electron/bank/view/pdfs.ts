// Chromium's PDF viewer is an extension, which a bank's tab may not open. So a PDF that is sent to be shown is saved.
import { once } from 'node:events';
import { webFrameMain, type Session, type WebContents, type WebRequestFilter } from 'electron';

const PAGES: WebRequestFilter = { urls: ['http://*/*', 'https://*/*'], types: ['mainFrame', 'subFrame', 'object'] };
const PDF = /^\s*application\/pdf\b/i;
/** A page may have withdrawn its file already, and then no download begins. */
const START_MS = 3000;

/** Turns a PDF into a download before it replaces a page. It is fetched only once, so this serves for a POST too. */
export function saveServedPdfs({ webRequest }: Session): void {
  webRequest.onHeadersReceived(PAGES, ({ responseHeaders = {} }, respond) => {
    const nameOf = (header: string): string =>
      Object.keys(responseHeaders).find((name) => name.toLowerCase() === header) ?? header;
    if (!PDF.test(responseHeaders[nameOf('content-type')]?.[0] ?? '')) {
      respond({});
      return;
    }
    const disposition = nameOf('content-disposition');
    const fileName = /filename.*/i.exec(responseHeaders[disposition]?.[0] ?? '')?.[0];
    const attachment = fileName ? `attachment; ${fileName}` : 'attachment';
    respond({ responseHeaders: { ...responseHeaders, [disposition]: [attachment] } });
  });
}

/**
 * Saves a PDF that the page made itself. A `blob:` or `data:` file has no headers, so its kind is read once it is open.
 * `onSaved` is called if the PDF was the tab's whole page.
 */
export function saveMadePdfs(contents: WebContents, onSaved: () => void): void {
  async function save(url: string, isMainFrame: boolean, processId: number, routingId: number): Promise<void> {
    const type: unknown = await webFrameMain.fromId(processId, routingId)?.executeJavaScript('document.contentType');
    if (typeof type !== 'string' || !PDF.test(type)) return;
    const started = once(contents.session, 'will-download', { signal: AbortSignal.timeout(START_MS) });
    contents.downloadURL(url);
    await started;
    if (isMainFrame) onSaved();
  }

  contents.on('did-frame-navigate', (_event, url, _status, _statusText, ...frame) => {
    if (/^(blob|data):/.test(url)) save(url, ...frame).catch(() => undefined); // the tab or the file has gone
  });
}
