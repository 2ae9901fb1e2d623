// Gives the user the bank view, and watches what they do there.
import { anyOf } from '../../../../shared/abort.ts';
import { t } from '../../../../shared/language.ts';
import { phrase } from '../../../../shared/text.ts';
import { looksLikeCommit } from '../../../bank/find/commits.ts';
import { signInForm } from '../../../bank/find/page-kinds.ts';
import { captionOf, isPressable, isField, type PageElement } from '../../../bank/page/page-state.ts';
import type { Gesture } from '../../../bank/page/recorder.ts';
import { TaskContext } from '../../runner/context.ts';
import { Cancelled, Impossible } from '../../runner/interruptions.ts';
import { askToPoint } from '../../steps/reaching/find-control.ts';
import type { Demonstration } from './shown-steps.ts';

const TEACHING_MS = 20 * 60_000;
/** Far more than any errand takes. Each holds a reading of the page. */
const MAX_GESTURES = 400;

export interface Watching {
  /** What the user is asked to do. */
  invitation: string;
  /** The button that ends it by pointing, and what the user is then asked to point at. */
  pointing?: { label: string; text: string };
  /** The user is making a press that may send a form. */
  onSending?: () => void;
}

async function pointOut(context: TaskContext, text: string): Promise<PageElement> {
  for (let lead = ''; ;) {
    const element = await askToPoint(context, phrase(lead || undefined, text), { teachable: false });
    if (!isField(element)) return element;
    lead = t`“${captionOf(element)}” is a field.`;
  }
}

/** Records the user's gestures. Both locks are off meanwhile, since the actions are the user's own. */
export async function watch(
  context: TaskContext,
  { invitation, pointing, onSending }: Watching,
): Promise<Demonstration> {
  const { parts, page, record } = context;
  const { bank, payments, chat } = parts;
  const gestures: Gesture[] = [];
  const [stop, tooLong] = [new AbortController(), new AbortController()];
  const timer = setTimeout(
    () => tooLong.abort(new Cancelled(t`You did not show me.`, { offerAgain: true })),
    TEACHING_MS,
  );
  let filled = payments.armed;
  const onGesture = (gesture: Gesture): void => {
    const { kind, element, touched, state } = gesture;
    if (gestures.push(gesture) > MAX_GESTURES)
      tooLong.abort(new Impossible(t`That is more steps than I can learn at once.`));
    if (signInForm(state)) return;
    filled ||= touched.length > 0;
    const isPress =
      element !== undefined && kind !== 'change' && (kind === 'enter' || isPressable(element)) && !element.inMenu;
    if (isPress && (filled ? element.role !== 'option' : looksLikeCommit(element))) onSending?.();
  };

  const choices = [...(pointing ? [{ label: pointing.label }] : []), { label: t`I have finished` }];
  const text = phrase(invitation, t`I watch where the page has a purple frame, and never keep a password or a code.`);
  const since = Date.now();
  record.waitForUser('Watching you show the way');
  const turn = payments.handOver();
  try {
    const recording = bank.record(stop.signal, onGesture);
    recording.catch((error: unknown) => tooLong.abort(error));
    const answer = await chat
      .askForForm(record.task, { text, choices, handsOver: true }, anyOf(page.signal, tooLong.signal))
      .finally(() => {
        stop.abort();
        return recording;
      });
    const pointed = pointing && answer === pointing.label ? await pointOut(context, pointing.text) : undefined;
    record.move('EXECUTING');
    return { gestures, pointed, end: await page.settled(), writtenAt: bank.writesSince(since) };
  } finally {
    clearTimeout(timer);
    turn.back();
  }
}
