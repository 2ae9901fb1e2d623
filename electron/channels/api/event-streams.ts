import type { RemoteEvent } from '../../../shared/app/channels.ts';
import { Refusal } from './guards.ts';

const MAX_STREAMS = 16;
const MAX_UNREAD_BYTES = 256 * 1024;
const HEARTBEAT_MS = 25_000;

type Outlet = ReadableStreamDefaultController<Uint8Array>;

/** Server-sent events. A reader that falls behind is cut off, so that it neither fills the memory nor misses an event unawares. */
export class EventStreams implements Disposable {
  readonly #outlets = new Set<Outlet>();
  #heartbeat: NodeJS.Timeout | undefined;

  open(): ReadableStream<Uint8Array> {
    if (this.#outlets.size >= MAX_STREAMS)
      throw new Refusal(429, 'too_many_streams', `At most ${MAX_STREAMS} event streams can be open. Close one.`);
    let outlet: Outlet;
    this.#heartbeat ??= setInterval(() => this.#write(': alive\n\n'), HEARTBEAT_MS).unref();
    return new ReadableStream<Uint8Array>(
      {
        start: (controller) => {
          outlet = controller;
          this.#outlets.add(outlet);
          outlet.enqueue(Buffer.from(': connected\n\n'));
        },
        cancel: () => this.#forget(outlet),
      },
      new ByteLengthQueuingStrategy({ highWaterMark: MAX_UNREAD_BYTES }),
    );
  }

  send(event: RemoteEvent): void {
    this.#write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
  }

  [Symbol.dispose](): void {
    for (const outlet of this.#outlets) this.#end(outlet);
  }

  #write(text: string): void {
    for (const outlet of this.#outlets) {
      if ((outlet.desiredSize ?? 0) > 0) outlet.enqueue(Buffer.from(text));
      else this.#end(outlet);
    }
  }

  #end(outlet: Outlet): void {
    this.#forget(outlet);
    outlet.close();
  }

  #forget(outlet: Outlet): void {
    this.#outlets.delete(outlet);
    if (this.#outlets.size > 0) return;
    clearInterval(this.#heartbeat);
    this.#heartbeat = undefined;
  }
}
