import { MAX_MESSAGE_LENGTH } from '../../shared/app/conversation.ts';
import { t } from '../../shared/language.ts';
import { plainText } from '../../shared/text.ts';
import { maskSecrets } from '../store/redact.ts';
import type { TaskQueue } from '../tasks/queue/queue.ts';
import type { BillTalk } from './bills/talk.ts';
import type { Conversation } from './conversation.ts';
import { takeOffer } from './dialogue/offers.ts';
import type { Reader } from './dialogue/reader.ts';
import { isMisplacedSecret, isUrgent, WITHHELD } from './misplaced-secret.ts';
import type { Interpreter } from './model/interpreter.ts';
import type { TaxTalk } from './plan/talk/tax-talk.ts';
import { pastedBill, readBill, type StatedBill } from './reading/stated-bill.ts';
import type { Understanding } from './reading/understanding.ts';
import { tooLong, withStarters } from './replies.ts';
import type { Router } from './router.ts';
import type { SafetyTalk, Speaker } from './safety/safety-talk.ts';

const MAX_NAME_LENGTH = 120;

export interface AssistantParts {
  conversation: Conversation;
  queue: TaskQueue;
  reader: Reader;
  router: Router;
  interpreter: Interpreter;
  safety: SafetyTalk<void>;
  billTalk: BillTalk;
  taxTalk: TaxTalk;
  /** Deals with a wish to connect a bank, and says whether the message was one. */
  connect: (text: string, understood: Understanding) => boolean;
}

function userOf({ conversation, queue, router }: AssistantParts, act: Speaker<void>['act']): Speaker<void> {
  const busy = queue.busy || conversation.question !== undefined;
  return { id: 'desktop', hasButtons: true, maySee: () => true, busy, stop: () => router.stop(), act };
}

/** A stranger wrote it, so no reader of requests and no model sees it, not even once a warning has been set aside. */
function takeBill(bill: StatedBill, text: string, parts: AssistantParts): void {
  const offer = (read?: Understanding): void =>
    parts.billTalk.offer(bill, read?.kind === 'requests' ? read.requests[0]?.scam : undefined);
  if (!parts.safety.take(text, { kind: 'requests', requests: [{ type: 'BILL_PAY' }] }, userOf(parts, offer))) offer();
}

/** Whether the file's text was a bill's. Only its name is recorded. */
export function takeInFile(name: string, text: string, parts: AssistantParts): boolean {
  const bill = readBill(text);
  if (!bill) return false;
  parts.conversation.heard(t`Attached: ${maskSecrets(plainText(name)).slice(0, MAX_NAME_LENGTH).toWellFormed()}`);
  takeBill(bill, text, parts);
  return true;
}

/** Takes the secrets out of what was typed, records it, and hands it to the first part that it concerns. */
export function takeIn(typed: string, parts: AssistantParts): void {
  const { conversation, queue, reader, router, interpreter, safety, connect } = parts;
  if (typed.length > MAX_MESSAGE_LENGTH) throw new Error(tooLong());
  const lines = typed.split('\n').map(plainText).filter(Boolean);
  if (lines.length === 0) return;
  const words = lines.join('\n');
  const heard = maskSecrets(words);
  const masked = heard !== words;
  const asTyped = { text: heard, understood: reader.understand(heard) };
  // Someone who quotes a false bill after paying it needs the steps for a fraud.
  const isEmergency = asTyped.understood.kind === 'reply' && asTyped.understood.topic === 'fraud';
  const bill = isEmergency ? undefined : pastedBill(heard);
  if (bill) {
    interpreter.hurry();
    conversation.heard(heard);
    takeBill(bill, heard, parts);
    return;
  }
  const offer = masked ? undefined : takeOffer(asTyped, { conversation, reader, idle: !queue.busy && !queue.paused });
  const { text, understood: read } = typeof offer === 'object' ? offer : asTyped;
  const bankWaits = conversation.handOverId !== undefined;
  const withheld = bankWaits && isMisplacedSecret(text, read);
  const stopped = read.kind === 'stop' && interpreter.stop() && !queue.busy;
  interpreter.hurry();
  try {
    conversation.heard(withheld ? WITHHELD : heard);
  } catch (error) {
    if (read.kind === 'stop') queue.stop(); // a full disk must not keep a task running
    throw error;
  }
  const say = (reply: string): void => conversation.say(undefined, { text: reply });
  const misplaced = withheld || (bankWaits && masked && read.kind !== 'stop' && read.kind !== 'requests');
  const user = userOf(parts, misplaced ? undefined : (understood) => router.routeHeld(text, understood, masked));
  if (safety.take(text, read, user)) return;
  if (misplaced && isUrgent(read)) router.route(text, read, true);
  else if (misplaced) say(t`Type passwords and codes in the bank view, never here. I have not kept that one.`);
  else if (offer === 'none') conversation.say(undefined, withStarters(t`All right. Try saying it another way.`));
  else if (stopped) say(t`All right, I have started nothing.`);
  else if (router.routeToUpi(text, read)) return;
  else if (!masked && !conversation.question && parts.taxTalk.take(text, router.concernsTask(text))) return;
  else if (!masked && router.routeToQuestions(text, read)) return;
  else if (router.routeToLesson(text, read, masked)) return;
  else if (!masked && !conversation.question && connect(text, read)) return;
  else if (!masked && router.routeToSchedules(text, read)) return;
  else if (!masked && router.routeToPlan(text, read)) return;
  else if (masked || offer !== undefined || router.concernsTask(text)) router.route(text, read, masked);
  else interpreter.read(text, read, (understood) => router.route(text, understood, false));
}
