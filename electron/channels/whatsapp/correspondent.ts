import type { PairedSender } from '../../../shared/app/channels.ts';
import { MAX_MESSAGE_LENGTH } from '../../../shared/app/conversation.ts';
import { t } from '../../../shared/language.ts';
import { RateLimit } from '../../../shared/rate-limit.ts';
import { plainText } from '../../../shared/text.ts';
import { RemoteLine, type LineParts } from '../../assistant/remote-line.ts';
import { tooLong } from '../../assistant/replies.ts';
import type { Store } from '../../store/store.ts';
import type { Outbox } from './outbox.ts';
import type { Incoming } from './payload.ts';
import { forWhatsApp, newsOf, statusOf } from './wording.ts';

/** Meta may deliver days late, and by then the bill may have been paid some other way. */
const FRESH_MS = 10 * 60_000;
const MESSAGES_PER_MINUTE = 20;
const STATUS = /^(status|स्थिति|स्टेटस)[\s.?!।]*$/i;

export function isFresh({ sentAt }: Incoming): boolean {
  return Math.abs(Date.now() - sentAt) <= FRESH_MS;
}

/** A phone number can pass to a new owner, so where both sides have an id, the id decides. */
function isFrom(sender: PairedSender, { phone, userId }: Incoming): boolean {
  if (sender.userId !== undefined && userId !== undefined) return sender.userId === userId;
  return phone !== undefined && phone === sender.phone;
}

/** The exchange with the paired sender: each of their messages is acted on at most once, and their tasks report back. */
export class Correspondent implements Disposable {
  readonly #store: Store;
  readonly #line: RemoteLine;
  readonly #outbox: Outbox;
  readonly #watching: Disposable;
  readonly #messages = new RateLimit(MESSAGES_PER_MINUTE);
  readonly #scoldings = new RateLimit(1);

  constructor(parts: LineParts, { pairingId }: PairedSender, outbox: Outbox) {
    this.#store = parts.store;
    this.#outbox = outbox;
    this.#line = new RemoteLine(parts, { via: 'whatsapp', id: pairingId });
    this.#watching = this.#line.watch((event) => {
      const news = newsOf(event);
      if (news) outbox.add(news);
    });
  }

  receive(message: Incoming): void {
    const { channels } = this.#store;
    const sender = channels.sender.get();
    if (!sender || !isFrom(sender, message)) return;
    const earlier = channels.delivery('whatsapp', message.id);
    if (earlier) {
      if (earlier.answer === null)
        this.#conclude(message, t`I was interrupted at your last message. Send “status” before you ask again.`);
      return;
    }
    if (!this.#messages.admit()) {
      const scolding = t`That is too many messages, so I am ignoring them for a minute.`;
      this.#conclude(message, this.#scoldings.admit() ? scolding : undefined);
      return;
    }
    if (!isFresh(message) || message.sentAt < sender.lastWroteAt) {
      const late = t`A message of yours reached me late or out of order, so I have not acted on it. Send it again if you still want it.`;
      if (message.sentAt > sender.lastWroteAt && message.sentAt < Date.now())
        channels.sender.save({ ...sender, lastWroteAt: message.sentAt });
      this.#conclude(message, late);
      return;
    }

    this.#line.checkReady();
    // On disk first: after a crash from here on, Meta's retry must not give the command again.
    this.#store.transaction(() => {
      channels.saveDelivery('whatsapp', message.id, null);
      channels.sender.save({ ...sender, userId: sender.userId ?? message.userId, lastWroteAt: message.sentAt });
    });
    this.#conclude(message, this.#act(message));
  }

  [Symbol.dispose](): void {
    this.#watching[Symbol.dispose]();
  }

  /** Returns the reply, unless the task's own news will be that. */
  #act({ text, forwarded }: Incoming): string | undefined {
    if (text === undefined || plainText(text) === '') return t`I can read only text. Please type your request.`;
    if (forwarded) {
      const warning = this.#line.warnOf(text.slice(0, MAX_MESSAGE_LENGTH)).join('\n');
      return forWhatsApp(warning) || t`I do not act on forwarded messages. If you want this, type it yourself.`;
    }
    if (text.length > MAX_MESSAGE_LENGTH) return tooLong();
    if (STATUS.test(plainText(text))) return statusOf(this.#line.tasks());

    const { result, taskIds, said } = this.#line.send(text, { answering: true });
    if (result === 'nothing') return forWhatsApp(said.join('\n'));
    if (result !== 'started') return undefined;
    const titles = taskIds.flatMap((id) => this.#line.task(id)?.title ?? []);
    return forWhatsApp(t`Received: ${titles.join('; ')}.`);
  }

  #conclude({ id }: Incoming, reply: string | undefined): void {
    this.#store.transaction(() => {
      this.#store.channels.saveDelivery('whatsapp', id, 'handled');
      if (reply) this.#outbox.add(reply);
    });
  }
}
