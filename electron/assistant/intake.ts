import { MAX_MESSAGE_LENGTH } from '../../shared/conversation.ts';
import { t } from '../../shared/language.ts';
import { plainText } from '../../shared/text.ts';
import { maskSecrets } from '../store/redact.ts';
import type { TaskQueue } from '../tasks/queue.ts';
import type { Conversation } from './conversation.ts';
import { isMisplacedSecret, isUrgent, WITHHELD } from './misplaced-secret.ts';
import type { Interpreter } from './model/interpreter.ts';
import { tooLong } from './replies.ts';
import type { Router } from './router.ts';
import type { SafetyTalk, Speaker } from './safety/safety-talk.ts';

interface Parts {
  conversation: Conversation;
  queue: TaskQueue;
  router: Router;
  interpreter: Interpreter;
  safety: SafetyTalk<void>;
  /** Deals with a wish to connect a bank, and says whether the message was one. */
  connect: (text: string) => boolean;
}

/** Takes the secrets out of what was typed, records it, and hands it to the first part that it concerns. */
export function takeIn(typed: string, { conversation, queue, router, interpreter, safety, connect }: Parts): void {
  if (typed.length > MAX_MESSAGE_LENGTH) throw new Error(tooLong());
  const lines = typed.split('\n').map(plainText).filter(Boolean);
  if (lines.length === 0) return;
  const words = lines.join('\n');
  const text = maskSecrets(words);
  const masked = text !== words;
  const byRules = router.understand(text);
  const bankWaits = conversation.handOverId !== undefined;
  const withheld = bankWaits && isMisplacedSecret(text, byRules);
  const stopped = byRules.kind === 'stop' && interpreter.stop() && !queue.busy;
  interpreter.hurry();
  try {
    conversation.heard(withheld ? WITHHELD : text);
  } catch (error) {
    if (byRules.kind === 'stop') queue.stop(); // a full disk must not keep a task running
    throw error;
  }
  const say = (reply: string): void => conversation.say(undefined, { text: reply });
  const misplaced = withheld || (bankWaits && masked && byRules.kind !== 'stop' && byRules.kind !== 'requests');
  const user: Speaker<void> = {
    id: 'desktop',
    hasButtons: true,
    maySee: () => true,
    busy: queue.busy || conversation.question !== undefined,
    stop: () => router.stop(),
    act: misplaced ? undefined : (understood) => router.routeHeld(text, understood, masked),
  };
  if (safety.take(text, byRules, user)) return;
  if (misplaced && isUrgent(byRules)) router.route(text, byRules, true);
  else if (misplaced) say(t`Type passwords and codes in the bank view, never here. I have not kept that one.`);
  else if (stopped) say(t`All right, I have started nothing.`);
  else if (router.routeToLesson(text, byRules, masked)) return;
  else if (!masked && !conversation.question && connect(text)) return;
  else if (!masked && router.routeToSchedules(text, byRules)) return;
  else if (!masked && router.routeToPlan(text, byRules)) return;
  else if (masked || router.concernsTask(text)) router.route(text, byRules, masked);
  else interpreter.read(text, byRules, (understood) => router.route(text, understood, false));
}
