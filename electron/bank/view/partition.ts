import { app, session, type OnBeforeRequestListenerDetails, type Session, type WebContents } from 'electron';
import type { FreshConnections } from '../../payment/fresh-connections.ts';
import type { Locks } from '../../payment/kernel.ts';
import type { WireRequest } from '../../payment/wire-request.ts';
import type { Traffic } from '../page/traffic.ts';

/** A body larger than this is judged as unreadable. */
const MAX_BODY_BYTES = 2_000_000;
const WEB = { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'] };

const opened = new Set<Session>();

/** Chromium drops a click that comes before a page's first paint, and tells nobody. Call this before the app is ready. */
export function allowEarlyInput(): void {
  app.commandLine.appendSwitch('allow-pre-commit-input');
}

/** A site's own partition. It lives in memory, so cookies, storage and cache leave nothing on disk. */
export function openPartition(siteId: string): Session {
  const partition = session.fromPartition(`bank:${siteId}`, { cache: false });
  opened.add(partition);
  partition.setPermissionRequestHandler((_contents, _permission, grant) => {
    grant(false);
  });
  partition.setPermissionCheckHandler(() => false);
  partition.setDevicePermissionHandler(() => false);
  partition.setSpellCheckerEnabled(false);
  partition.setSpellCheckerLanguages([]);
  return partition;
}

/** Drops the cookies and storage of every bank that has been open, since a partition outlives its view. */
export async function forgetBankSessions(): Promise<void> {
  const clearing = [...opened].flatMap((each) => [each.clearData(), each.clearAuthCache(), each.closeAllConnections()]);
  await Promise.all(clearing);
}

function kindOf(type: OnBeforeRequestListenerDetails['resourceType']): WireRequest['kind'] {
  if (type === 'mainFrame' || type === 'subFrame') return 'navigation';
  if (type === 'ping' || type === 'cspReport') return 'beacon';
  if (type === 'webSocket') return 'socket';
  return type === 'xhr' ? 'data' : 'asset';
}

async function bodyOf(partition: Session, details: OnBeforeRequestListenerDetails): Promise<string> {
  const parts = (details.uploadData as Partial<Electron.UploadData>[] | undefined) ?? [];
  const read = parts.map(
    async ({ bytes, blobUUID }) => bytes ?? (blobUUID ? partition.getBlobData(blobUUID) : Buffer.of()),
  );
  const body = Buffer.concat(await Promise.all(read));
  return body.length > MAX_BODY_BYTES ? '' : body.toString('utf8');
}

interface Guards {
  locks: Locks;
  fresh: FreshConnections;
  traffic: Traffic;
  /** Whether a tab may go to the address. The answer can wait for the user, and the request with it. */
  mayVisit: (contents: WebContents | undefined, url: string) => Promise<boolean>;
}

export interface PartitionGuard extends Disposable {
  /** A closed tab's requests are no longer waited for, whether or not their end is ever reported. */
  tabClosed(contentsId: number): void;
}

/** Puts every request of the partition, service workers' included, through the wire lock. */
export function guardPartition(partition: Session, { locks, fresh, traffic, mayVisit }: Guards): PartitionGuard {
  const { webRequest } = partition;
  /** What a step has let through, and whether it may be the payment. */
  const inStep = new Map<number, boolean>();
  /** Which web contents sent each request that is under way. */
  const senders = new Map<number, number | undefined>();

  async function admit(details: OnBeforeRequestListenerDetails): Promise<boolean> {
    const { id, method, url, webContents } = details;
    const body = await bodyOf(partition, details).catch(() => '');
    // The wire lock comes after any wait, so that it judges the request by the moment at which it would leave.
    if (details.resourceType === 'mainFrame' && !(await mayVisit(webContents, url))) return false;
    const request: WireRequest = {
      id,
      method,
      url,
      body,
      kind: kindOf(details.resourceType),
      thirdParty: traffic.isThirdParty(url),
    };
    const ruling = locks.judge(request);
    if (ruling === 'commit' || ruling === 'step') inStep.set(id, ruling === 'commit');
    if (ruling === 'refuse') {
      // Cancelling a navigation shows an error page and loses the form, unless its tab is stopped first.
      if (request.kind === 'navigation' && webContents?.isDestroyed() === false) webContents.stop();
      return false;
    }
    senders.set(id, details.webContentsId);
    if (!webContents?.isDestroyed()) traffic.started(request);
    return true;
  }

  function ended(id: number, status: number | undefined, cancelled = false): void {
    inStep.delete(id);
    senders.delete(id);
    locks.responded(id, status ?? 'lost');
    traffic.ended(id, cancelled ? undefined : (status ?? 0));
    fresh.done(id);
  }

  webRequest.onBeforeRequest(WEB, (details, respond) => {
    admit(details).then(
      (admitted) => {
        respond({ cancel: !admitted });
      },
      () => {
        respond({ cancel: true });
      },
    );
  });
  webRequest.onBeforeSendHeaders(WEB, ({ id }, respond) => {
    const turn = locks.inStep ? fresh.turn(id, inStep.get(id) === true) : Promise.resolve();
    // A request that is still held when its grant ends must never leave.
    void turn.then(() => {
      respond({ cancel: inStep.has(id) && !locks.inStep });
    });
  });
  webRequest.onBeforeRedirect(WEB, ({ id }) => {
    locks.responded(id, 'redirect');
    traffic.ended(id, undefined);
    fresh.done(id);
  });
  webRequest.onCompleted(WEB, ({ id, statusCode }) => {
    ended(id, statusCode);
  });
  webRequest.onErrorOccurred(WEB, ({ id, error }) => {
    ended(id, undefined, /ABORTED|BLOCKED_BY_CLIENT/.test(error));
  });

  return {
    tabClosed(contentsId) {
      for (const [id, sender] of senders) {
        if (sender !== contentsId) continue;
        senders.delete(id);
        traffic.ended(id, undefined);
      }
    },
    [Symbol.dispose]() {
      // With no view open, no request is legitimate.
      webRequest.onBeforeRequest((_details, respond) => {
        respond({ cancel: true });
      });
      fresh.drain();
    },
  };
}
