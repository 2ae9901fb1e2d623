import type { WebContents } from 'electron';
import type { Browser, ConnectOverCDPTransport, Page } from 'playwright-core';
import { loadPlaywright } from './load-playwright.ts';

interface Command {
  id: number;
  method: string;
  params?: object;
  sessionId?: string;
}

/** The debugger's own session has no id, and Playwright needs one. */
const VIEW_SESSION = 'bank-view';
/** For `newCDPSession`, which attaches to the browser and then to the page. The second is the debugger's own again. */
const BROWSER_SESSION = 'browser';
const RAW_SESSION = 'bank-view-raw';

/** Playwright lets go of any other target at once, and letting go of a service worker crashes Electron. */
const ATTACHED_TARGETS = [{ type: 'iframe' }, { type: 'worker' }];

/** Presents one view to Playwright as a browser with a single page, so that no debugging port is ever open. */
function transportTo(contents: WebContents): ConnectOverCDPTransport {
  const { debugger: cdp } = contents;
  const emit = (message: object): void => transport.onmessage?.(message);

  async function answerAsBrowser({ method }: Command): Promise<unknown> {
    if (method === 'Browser.getVersion') {
      return {
        protocolVersion: '1.3',
        product: `Chrome/${process.versions.chrome}`,
        userAgent: contents.getUserAgent(),
      };
    }
    if (method === 'Target.attachToBrowserTarget') return { sessionId: BROWSER_SESSION };
    if (method === 'Target.attachToTarget') return { sessionId: RAW_SESSION };
    if (method === 'Target.setAutoAttach') {
      const { targetInfo } = (await cdp.sendCommand('Target.getTargetInfo')) as { targetInfo: object };
      const params = {
        sessionId: VIEW_SESSION,
        targetInfo: { ...targetInfo, type: 'page' },
        waitingForDebugger: false,
      };
      emit({ method: 'Target.attachedToTarget', params });
    }
    return {};
  }

  async function answer(command: Command): Promise<unknown> {
    const { method, params, sessionId = BROWSER_SESSION } = command;
    if (sessionId === BROWSER_SESSION) return answerAsBrowser(command);
    if (method === 'Emulation.setDeviceMetricsOverride') return {}; // can crash Electron
    const isOwn = sessionId === VIEW_SESSION || sessionId === RAW_SESSION;
    const sent = method === 'Target.setAutoAttach' ? { ...params, filter: ATTACHED_TARGETS } : params;
    const result: unknown = await cdp.sendCommand(method, sent, isOwn ? undefined : sessionId);
    if (isOwn && method === 'Page.getFrameTree') {
      // Playwright waits for a page with no address to be given one, which a pop-up that is written into never is.
      const { frame } = (result as { frameTree: { frame: { url: string } } }).frameTree;
      if (frame.url === '' || frame.url === ':') frame.url = 'about:blank';
    }
    return result;
  }

  const transport: ConnectOverCDPTransport = {
    send(message) {
      const { id, sessionId } = message as Command;
      answer(message as Command).then(
        (result) => {
          emit({ id, sessionId, result });
        },
        (error: unknown) => {
          emit({ id, sessionId, error: { message: error instanceof Error ? error.message : String(error) } });
        },
      );
    },
    close() {
      if (!contents.isDestroyed() && cdp.isAttached()) cdp.detach();
    },
  };

  cdp.attach('1.3');
  cdp.on('message', (_event, method, params: unknown, sessionId) => {
    emit({ method, params, sessionId: sessionId || VIEW_SESSION });
  });
  const closed = (): void => {
    transport.onclose?.();
    transport.onclose = undefined;
  };
  cdp.once('detach', closed);
  contents.once('destroyed', closed);
  return transport;
}

export async function attachPlaywright(contents: WebContents): Promise<Page> {
  const { chromium } = await loadPlaywright();
  const browser: Browser = await chromium.connectOverCDP(transportTo(contents), { noDefaults: true });
  const page = browser.contexts()[0]?.pages()[0];
  if (!page) throw new Error('The bank view could not be reached.');
  // Without a listener Playwright would dismiss the page's dialogs, which are the user's outside a task.
  page.on('dialog', () => undefined);
  // A page that believes it has no focus sends no blur or change events when a field is left.
  await contents.debugger.sendCommand('Emulation.setFocusEmulationEnabled', { enabled: true });
  return page;
}
