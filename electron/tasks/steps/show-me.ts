import { t } from '../../../shared/language.ts';
import { controlNames } from '../../bank/find/titles.ts';
import type { ControlMeaning } from '../../bank/find/vocabulary.ts';
import { captionOf, isField, type PageElement } from '../../bank/page/page-state.ts';
import type { TaskContext } from '../runner/context.ts';
import { FormContext } from '../runner/form-context.ts';
import { Cancelled } from '../runner/interruptions.ts';

const WAIT_MS = 10 * 60_000;
const BUTTONS: ControlMeaning[] = ['submit', 'next', 'confirm'];

export function isButton(meaning: ControlMeaning): boolean {
  return BUTTONS.includes(meaning);
}

export function controlName(meaning: ControlMeaning): string {
  const name = controlNames()[meaning];
  return isButton(meaning) ? t`the ${name}` : t`the ${name} field`;
}

/** Asks the user to click something in the bank view. The click is intercepted, so the page does not receive it. */
export async function askToPoint(context: TaskContext, text: string, { teachable = true } = {}): Promise<PageElement> {
  const { parts, record, page } = context;
  using turn = new DisposableStack();
  const element = await page.awaitPointing(WAIT_MS, () => {
    record.waitForUser(text);
    turn.use(parts.chat.handOver(record.task, text, teachable && !record.sent));
  });
  if (!element) throw new Cancelled(t`You did not show me.`, { offerAgain: true });
  record.together(() => {
    record.log('answer', `You pointed at “${captionOf(element)}”`);
    record.move(record.sent ? 'COMMITTING' : 'EXECUTING');
  });
  return element;
}

/** Has the user point at a control that FinPilot cannot find or cannot choose between, and remembers it. */
export async function showControl(context: FormContext, meaning: ControlMeaning, several: boolean): Promise<void> {
  const what = controlName(meaning);
  let lead = several ? t`More than one thing on this page could be ${what}.` : t`I cannot find ${what} on this page.`;
  for (;;) {
    const element = await askToPoint(
      context,
      t`${lead} Show me: click it in the bank view. Your click only points, and sends nothing.`,
    );
    if (isField(element) !== isButton(meaning) && !element.secret) {
      context.page.knowledge.noteControl(`${context.form.page}.${meaning}`, element, 'user');
      return;
    }
    lead = t`“${captionOf(element)}” cannot be ${what}.`;
  }
}
