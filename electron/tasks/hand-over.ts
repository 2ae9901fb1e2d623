import { t } from '../../shared/language.ts';
import { phrase } from '../../shared/text.ts';
import { captionOf, type PageElement } from '../bank/page/page-state.ts';
import { unlessAborted, until } from '../bank/page/waiting.ts';
import { Cancelled, Unclear } from './interruptions.ts';
import { findingFrom, settleDone } from './proof/settlement.ts';
import type { Walk } from './walk.ts';
import { quotedList } from './wording.ts';

const SECRET_WAIT_MS = 10 * 60_000;

/** Signs in with a saved sign-in if there is one, and otherwise gives the view to the user until they have. */
export async function userSignsIn({ parts, page, record }: Walk): Promise<void> {
  const { bank, signIn, chat } = parts;
  await bank.clear(page, 'gently');
  const saved = await signIn.withSaved(page);
  if (saved === 'not-needed') return;
  if (saved === 'signed-in') {
    record.log('step', 'Signed in', { method: 'saved sign-in' });
    return;
  }
  record.together(() => {
    record.move('NEEDS_USER');
    record.log('question', 'Handed over for the sign-in');
  });
  const refused = saved === 'refused' && t`The bank did not accept the saved sign-in, and I will not try it again.`;
  using _turn = chat.handOver(
    record.task,
    phrase(
      refused,
      t`Please sign in to the bank yourself, in the bank view. I am not looking, and will go on once you are in.`,
    ),
  );
  if (!(await signIn.byUser(page))) throw new Cancelled(t`You did not sign in.`, { offerAgain: true });
  record.move(record.attempt?.status === 'open' ? 'COMMITTING' : 'EXECUTING');
}

/** Some forms want a PIN or password among their fields. The user types it; only whether they have finished is looked at. */
export async function userEntersSecrets({ parts, page, record }: Walk, fields: PageElement[]): Promise<void> {
  const wanted = fields.filter((field) => field.secret !== null && !field.disabled && !field.checked);
  if (wanted.length === 0) return;
  const text = t`The form wants your ${quotedList(wanted.map(captionOf))}. Type it in the bank view yourself, then press Tab, not Enter. I am not looking.`;
  record.together(() => {
    record.move('NEEDS_USER');
    record.log('question', text);
  });
  using _turn = parts.chat.handOver(record.task, text);
  const done = async (): Promise<boolean> =>
    !(await page.read('glance')).elements.some(
      ({ id, checked }) => !checked && wanted.some((field) => field.id === id),
    );
  if (!(await until(done, { timeoutMs: SECRET_WAIT_MS, everyMs: 150, signal: page.signal })))
    throw new Cancelled(t`You did not enter it.`, { offerAgain: true });
  record.move('EXECUTING');
}

/**
 * Gives the user the bank until they hand it back. If a form was filled they may send it themselves, so that is
 * journalled like any attempt, and the bank's records are read before the task goes on.
 */
export async function takeTurn(
  { parts, page, record, lessons, workflow }: Walk,
  last: Walk | undefined,
  handedBack: Promise<unknown>,
): Promise<void> {
  const { bank, chat, reconciler } = parts;
  const { wire, gate } = bank.surface;
  const terms = wire.phase.kind === 'armed' ? wire.phase.terms : undefined;
  const filled =
    terms && last && workflow.change ? (lessons.leftFilled ?? last.attemptAt(last.form.figures, 'user')) : undefined;
  const unguarded = wire.unguarded;
  lessons.held = undefined;
  record.together(() => {
    if (filled) record.journal({ ...filled, at: Date.now() }, 'You took over a filled form');
    else record.log('step', 'You took over');
    record.move('NEEDS_USER');
    chat.say(record.task, {
      text: t`The bank is yours. Press “Hand back” when you want me to go on; I will check what has been done first.`,
    });
  });
  gate.release();
  const interruption = await unlessAborted(handedBack, page.signal).then(
    () => undefined,
    (reason: unknown) => ({ reason }),
  );
  if (terms) gate.arm(terms);
  else gate.watch();

  const sentSomething = wire.unguarded !== unguarded;
  if (interruption) throw interruption.reason;
  record.move('EXECUTING');
  if (!filled) return;
  record.rejournal({ at: Date.now(), local: !sentSomething }, 'You handed back');
  const look = await reconciler.look(record, page, 'gently');
  if (look.kind === 'happened') {
    settleDone(record, chat, findingFrom(look, filled.figures), {
      lead: t`You did this yourself in the bank, so I have not done it again.`,
    });
  } else if (sentSomething || look.kind === 'pending') {
    throw new Unclear(t`Something was sent to the bank while you had the form.`);
  } else {
    record.rejournal({ status: 'not-happened' }, 'Nothing was sent while you had the form');
  }
}
