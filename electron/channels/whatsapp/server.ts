import { randomUUID } from 'node:crypto';
import type { ChannelsState, WhatsAppAccount } from '../../../shared/app/channels.ts';
import { t } from '../../../shared/language.ts';
import type { LineParts } from '../../assistant/remote-line.ts';
import { listenOnLoopback } from '../listening.ts';
import { Correspondent, isFresh } from './correspondent.ts';
import { graphAddress, problemWithReply, sendText } from './graph.ts';
import { Outbox } from './outbox.ts';
import { codeIn, Pairing } from './pairing.ts';
import type { WhatsAppDelivery, Incoming } from './payload.ts';
import { webhookRoutes } from './webhook.ts';

interface Parts extends LineParts {
  graphUrl: string | undefined;
  /** Writes a change of settings into the audit trail. */
  record: (summary: string) => void;
  onChange: () => void;
}

/** The webhook's listener, and all that lives while it does. */
export class WhatsApp implements AsyncDisposable {
  /** What last went wrong with a reply. */
  problem: string | null = null;
  readonly #parts: Parts;
  readonly #outbox: Outbox;
  #listener: AsyncDisposable | undefined;
  #correspondent: Correspondent | undefined;
  #pairing: Pairing | undefined;

  private constructor(parts: Parts, account: WhatsAppAccount) {
    const address = graphAddress(parts.graphUrl);
    const sender = parts.store.channels.sender.get();
    this.#parts = parts;
    this.#outbox = new Outbox({
      ...parts,
      send: (to, text, signal) => sendText({ address, account, signal }, to, text),
      onProblem: (problem) => this.#show(problem),
    });
    this.#correspondent = sender && new Correspondent(parts, sender, this.#outbox);
  }

  static async start(parts: Parts, { port, account }: { port: number; account: WhatsAppAccount }): Promise<WhatsApp> {
    await using starting = new AsyncDisposableStack();
    const whatsApp = starting.use(new WhatsApp(parts, account));
    const routes = webhookRoutes({ ...parts, account, receive: (delivery) => whatsApp.#receive(delivery) });
    whatsApp.#listener = await listenOnLoopback(port, routes.fetch);
    starting.move();
    return whatsApp;
  }

  get pairing(): ChannelsState['whatsapp']['pairing'] {
    return this.#pairing?.state ?? null;
  }

  /** Any earlier code stops working. */
  showCode(): void {
    this.#pairing?.[Symbol.dispose]();
    this.#pairing = new Pairing(this.#parts.onChange);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#listener?.[Symbol.asyncDispose]();
    this.#pairing?.[Symbol.dispose]();
    this.#correspondent?.[Symbol.dispose]();
    this.#outbox[Symbol.dispose]();
  }

  #receive({ messages, failures }: WhatsAppDelivery): void {
    for (const code of failures) this.#show(problemWithReply(code));
    for (const message of messages) {
      if (this.#correspondent) this.#correspondent.receive(message);
      else this.#tryPairing(message);
    }
  }

  /** A wrong code gets no reply, as nothing from a stranger does. */
  #tryPairing(message: Incoming): void {
    const { store, record, onChange } = this.#parts;
    const { id, phone, userId, sentAt } = message;
    const code = codeIn(message.text);
    if (!this.#pairing?.open || code === undefined || !isFresh(message) || (phone ?? userId) === undefined) return;
    if (store.channels.delivery('whatsapp', id)) return;
    const sender = this.#pairing.accepts(code) && { pairingId: randomUUID(), phone, userId, lastWroteAt: sentAt };
    onChange();
    store.transaction(() => {
      store.channels.saveDelivery('whatsapp', id, 'handled');
      if (!sender) return;
      store.channels.sender.save(sender);
      record(`WhatsApp was paired with the sender ending in ${(phone ?? userId ?? '').slice(-4)}.`);
      this.#outbox.add(
        t`This chat is now paired with FinPilot. Send a request, “status” or “stop”. Payments are approved only on your desktop.`,
      );
    });
    if (!sender) return;
    this.#pairing[Symbol.dispose]();
    this.#pairing = undefined;
    this.#correspondent = new Correspondent(this.#parts, sender, this.#outbox);
  }

  #show(problem: string | null): void {
    this.problem = problem;
    this.#parts.onChange();
  }
}
