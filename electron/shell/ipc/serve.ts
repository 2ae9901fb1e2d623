import { ipcMain, type IpcMainInvokeEvent, type WebContents } from 'electron';
import type { z } from 'zod';
import { payloads, type Answer, type Channel, type Payload, type WindowName } from '../../../shared/app/ipc.ts';
import { t } from '../../../shared/language.ts';
import { PAGE_URLS } from '../windows/interface-files.ts';
import { refusal, reply } from './replies.ts';

type Handler<C extends Channel> =
  Answer<C> extends undefined
    ? (payload: Payload<C>) => void | Promise<void>
    : (payload: Payload<C>) => Answer<C> | Promise<Answer<C>>;

/** A handler for every channel of the given subjects. What one throws is shown to the user. */
export type Handlers<Subject extends string> = { [C in Extract<Channel, `${Subject}:${string}`>]: Handler<C> };

/** The main window's channels that are answered even while the data is locked. */
type AlwaysServed = keyof Handlers<'app' | 'store' | 'desktop' | 'voice'> | 'bank:place';

export type OpenDataHandlers = { [C in Exclude<Channel<'main'>, AlwaysServed>]: Handler<C> };

interface Server<W extends WindowName> {
  /** The window's page at this moment, if it is open. */
  sender: () => WebContents | undefined;
  handlers: { [C in Exclude<Channel<W>, keyof OpenDataHandlers>]: Handler<C> };
  /** The rest of the handlers. It throws while the data is not open. */
  whileOpen?: () => OpenDataHandlers;
  /** What a request that was let in has to wait for, if anything. */
  after?: (channel: string) => Promise<void> | undefined;
  /** Called after each request that was let in, which may have changed the state even if it failed. */
  onHandled?: () => void;
  onError: (error: unknown) => void;
}

/** Answers all of one window's channels, for that window alone. */
export function serve<W extends WindowName>(name: W, server: Server<W>): void {
  const { sender, handlers, whileOpen, after, onHandled, onError } = server;
  const schemas: Record<string, z.ZodType> = payloads[name];
  for (const [channel, schema] of Object.entries(schemas)) {
    const handler = (payload: unknown): unknown => {
      const table = channel in handlers ? handlers : whileOpen?.();
      return (table as Record<string, (payload: unknown) => unknown>)[channel]?.(payload);
    };
    ipcMain.handle(channel, async (event, payload: unknown) => {
      if (!isFrom(event, sender(), PAGE_URLS[name])) return refusal(t`This window may not do that.`);
      if (after) await after(channel);
      return reply(schema, payload, handler, onError).finally(onHandled);
    });
  }
}

function isFrom(event: IpcMainInvokeEvent, contents: WebContents | undefined, url: string): boolean {
  const frame = event.senderFrame;
  return event.sender === contents && frame === contents.mainFrame && frame.url.split('#')[0] === url;
}
