// Answers a message that starts no task, and does what it asks of the app itself.
import { t, type Language } from '../../../shared/language.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import type { ZoomStep } from '../../../shared/app/settings.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import type { Task } from '../../../shared/tasks/tasks.ts';
import type { Store } from '../../store/store.ts';
import { markBill } from '../../tasks/memory/bill-marks.ts';
import type { Saying } from '../../tasks/chat.ts';
import type { Conversation } from '../conversation.ts';
import type { Reply } from '../reading/replies.ts';
import type { Understanding } from '../reading/understanding.ts';
import { answerTo, notUnderstood, offerToLearn, screenButton, whichErrand, withButtons } from '../replies.ts';
import { cannotWatch, whenToRemind, whichReading } from './offers.ts';
import { complaintAskedFor, paymentStatus, receiptAskedFor, type Told } from './payment-status.ts';
import type { Reader } from './reader.ts';

/** What the chat may ask of the shell. */
export interface AppControls {
  speak: (language: Language) => void;
  stepTextSize: (step: ZoomStep) => void;
  /** Rejects with the reason if it cannot. */
  lock: () => Promise<void>;
}

interface Parts {
  store: Store;
  site: () => Site;
  conversation: Conversation;
  reader: Reader;
  controls: AppControls;
  onError: (error: unknown) => void;
}

export class Replier {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Changes the language or the text size, or locks, and says whether the message asked for one of those. */
  control({ meaning }: Reply): boolean {
    if (meaning === 'speak-hindi' || meaning === 'speak-english') this.#speak(meaning === 'speak-hindi' ? 'hi' : 'en');
    else if (meaning === 'larger-text' || meaning === 'smaller-text') this.#resize(meaning === 'larger-text' ? 1 : -1);
    else if (meaning === 'lock') this.#lock();
    else return false;
    return true;
  }

  /** Words that had a secret taken out (`masked`) are put on no button. Returns what only the bank can answer. */
  reply(
    text: string,
    reply: Reply,
    { masked, last }: { masked: boolean; last: Task | undefined },
  ): Request | undefined {
    const { reader, conversation } = this.#parts;
    const { topic, meaning, nearest, errands, onCondition } = reply;
    const told = errands ? undefined : this.#aboutPayment(text, reply);
    if (told && 'search' in told) return told.search;
    if (told) conversation.say(told.task, told.saying);
    else if (errands) this.#say(whichErrand(errands, text));
    else if (topic === 'complaint' && last?.outcome && (last.state === 'FAILED' || last.state === 'UNCONFIRMED'))
      this.#say({ text: t`I have started nothing. My last task was “${last.title}”: ${last.outcome}` });
    else if (onCondition) this.#say(cannotWatch(text, onCondition));
    else if (masked) this.#say(answerTo(reply));
    else if (meaning === 'remind') this.#say(whenToRemind(text, reader));
    else if (meaning === 'unsupported') this.#say(offerToLearn(text, nearest));
    else {
      const isUnread = topic === 'unknown' && meaning === undefined;
      this.#say(whichReading(text, reply, reader) ?? (isUnread ? notUnderstood(text) : answerTo(reply)));
    }
    return undefined;
  }

  mark({ payee, mark }: Understanding & { kind: 'bill-mark' }): void {
    const { store, site } = this.#parts;
    markBill(store, site(), payee, mark);
    const texts = {
      paid: t`Noted: the ${payee} bill is paid. For the next two weeks I will leave it out when you pay all your bills.`,
      autopay: t`Noted: the ${payee} bill is on autopay. I will leave it out when you pay all your bills. I have changed nothing at the bank.`,
      none: t`Noted: I will include the ${payee} bill again, unless the bank shows it on autopay. I have changed nothing at the bank.`,
    };
    this.#say({ text: texts[mark] });
  }

  #aboutPayment(text: string, { meaning }: Reply): Told | undefined {
    const { store, site, reader } = this.#parts;
    const asked = { text: reader.withoutBank(text), store, mode: site().mode };
    if (meaning === 'payment-status') return paymentStatus(asked);
    if (meaning === 'receipt') return receiptAskedFor(asked);
    const complains = meaning === 'not-received' || meaning === 'raise-complaint';
    return complains ? complaintAskedFor(asked, meaning === 'not-received') : undefined;
  }

  /** The way back is in the language that was left, for someone who cannot read the new one. */
  #speak(language: Language): void {
    this.#parts.controls.speak(language);
    this.#say(
      language === 'hi'
        ? withButtons('ठीक है, अब से बात हिन्दी में होगी।', { label: 'English', says: 'Speak English' })
        : withButtons('All right, I will speak English.', { label: 'हिन्दी', says: 'हिन्दी में बात करो' }),
    );
  }

  #resize(step: ZoomStep): void {
    const { store, controls } = this.#parts;
    const before = store.settings.get().textSize;
    controls.stepTextSize(step);
    const size = store.settings.get().textSize;
    const limit = step > 0 ? t`The text is already at its largest.` : t`The text is already at its smallest.`;
    this.#say(
      withButtons(
        size === before ? limit : t`The text is now at ${size}%.`,
        { label: t`Larger text`, says: 'Larger text' },
        { label: t`Smaller text`, says: 'Smaller text' },
      ),
    );
  }

  #lock(): void {
    const { store, controls, onError } = this.#parts;
    if (store.protectedBy !== 'passphrase') {
      const text = t`I can lock only data that has a passphrase, and yours has none.`;
      this.#say(withButtons(text, screenButton('settings')));
      return;
    }
    // Locking closes this conversation, so nothing here may wait for it.
    controls
      .lock()
      .catch((error: unknown) => {
        if (!(error instanceof Error)) throw error;
        this.#say({ text: t`I have not locked FinPilot. ${error.message}`, tone: 'warning' });
      })
      .catch(onError);
  }

  #say(saying: Saying): void {
    this.#parts.conversation.say(undefined, saying);
  }
}
