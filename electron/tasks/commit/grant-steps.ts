import { t } from '../../../shared/language.ts';
import { phrase } from '../../../shared/text.ts';
import type { Key } from '../../bank/gate/action-lock.ts';
import type { WireStep } from '../../bank/gate/wire-step.ts';
import type { Grant, StepKind } from '../../bank/grant.ts';
import { secretField } from '../../bank/find/page-kinds.ts';
import type { Response } from '../../bank/read/responses.ts';
import { captionOf, type PageElement } from '../../bank/page/page-state.ts';
import { PageTrouble, SignedOut } from '../../bank/page/trouble.ts';
import { until } from '../../bank/page/waiting.ts';
import { BankRefused, Impossible, StartOver, Unclear } from '../interruptions.ts';
import type { Attempt } from '../proof/attempt.ts';
import type { Walk } from '../walk.ts';
import { bankSays } from '../wording.ts';
import { awaitAnswer, wasTurnedAway, wentWrong, type Answer } from './answer.ts';

export function turnedAwayNotice(): string {
  return t`The bank had signed you out and turned the first try away. Nothing moved, so I am asking again.`;
}

/** Spends one grant, a journalled step at a time. Nothing here is ever tried twice. */
export class GrantSteps {
  readonly taken: WireStep[] = [];
  readonly #walk: Walk;
  readonly #grant: Grant;
  readonly #attempt: () => Attempt;

  constructor(walk: Walk, grant: Grant, attempt: () => Attempt) {
    this.#walk = walk;
    this.#grant = grant;
    this.#attempt = attempt;
  }

  /** Whether the page tried to send anything again, and so may have a timer running that would. */
  get pageRetried(): boolean {
    return this.taken.some((step) => step.refusals.some(({ reason }) => reason === 'repeat'));
  }

  get sentNothing(): boolean {
    return this.taken.every(({ fate }) => fate.kind === 'none');
  }

  /** The attempt is on disk before the gate opens: a crash from here on must not pay again. */
  open(kind: StepKind, summary: string): WireStep {
    const { page, record } = this.#walk;
    page.signal.throwIfAborted();
    const steps = [...this.taken.map((step) => step.kind), kind];
    const step = page.gate.openStep(this.#grant, kind, () => {
      record.together(() => {
        record.journal({ ...this.#attempt(), steps }, summary);
        record.move(kind === 'otp' ? 'NEEDS_USER' : 'COMMITTING');
      });
    });
    this.taken.push(step);
    return step;
  }

  /** Presses the button, or with none the OK of the bank's box, as one step. */
  async press(kind: StepKind, button: PageElement | undefined, key?: Key): Promise<WireStep> {
    const { page } = this.#walk;
    const what = button ? `${key ? `${key} on ` : ''}“${captionOf(button)}”` : 'OK in the bank’s box';
    const step = this.open(kind, `About to press ${what}`);
    const action = button ? (key ? page.key(button, key) : page.press(button)) : page.answerDialog(true);
    await action.catch((error: unknown) => {
      // A click that timed out may have landed. The page and the wire will tell.
      if (!(error instanceof PageTrouble)) throw error;
    });
    this.#walk.did(`Pressed ${what}, once`, 'with your approval');
    return step;
  }

  /** The user types the code. The wire lock stays on, and only whether the field is still there is looked at. */
  async handOver({ response, state }: Answer): Promise<Answer | undefined> {
    const { page, parts, record } = this.#walk;
    const again = this.taken.at(-1)?.kind === 'otp';
    const secret = secretField(state)?.secret === 'otp' ? 'OTP' : 'password';
    const name = secret === 'OTP' ? secret : t`password`;
    const complaint = response.kind === 'secret' && response.complaint ? bankSays(response.complaint) : undefined;
    const step = this.open('otp', `Handed over for the ${secret}`);
    {
      const text = again
        ? phrase(complaint, t`The bank still wants the ${name}. Type it in the bank view.`)
        : t`The bank wants ${secret === 'OTP' ? t`an OTP` : t`a password`}. Type it in the bank view yourself; I am not looking.`;
      using _turn = parts.chat.handOver(record.task, text);
      const done = async (): Promise<boolean> => step.fate.kind !== 'none' || !secretField(await page.read('glance'));
      const timeoutMs = this.#grant.expiresAt - Date.now();
      if (!(await until(done, { timeoutMs, everyMs: 50, signal: page.signal })))
        throw new Unclear(t`The ${name} was not entered in time.`);
    }
    record.move('COMMITTING');
    return awaitAnswer(this.#walk, state, step, () => false);
  }

  /** Throws if the answer shows that nothing moved, or leaves no safe way on. */
  failIfSettled(step: WireStep, response: Response): void {
    const { lessons } = this.#walk;
    const { fate } = step;
    if (wentWrong(step))
      throw new Unclear(
        fate.kind === 'lost'
          ? t`The connection dropped before the bank answered.`
          : t`The bank answered with an error.`,
      );
    const nothingLeft = fate.kind === 'none' && !step.otherTraffic;
    const blocked = step.refusals.find(({ reason }) => reason !== 'repeat');
    if (blocked && nothingLeft) {
      this.nothingMoved(`I blocked ${blocked.what}`);
      throw new Impossible(
        t`The bank’s page tried to send ${blocked.what}, which is not what you approved, so I blocked it.`,
      );
    }
    if (response.kind === 'refusal') {
      this.nothingMoved('the bank refused it');
      throw new BankRefused(response.message, response.slot);
    }
    if (response.kind === 'lapsed') {
      this.nothingMoved('the bank’s quote had lapsed');
      lessons.askingAgain = t`The bank turned the order down because its quote had lapsed. Nothing moved; this is a new quote.`;
      throw new StartOver('the bank’s quote had lapsed');
    }
    // Some banks answer a wrong code with a 401 too; there the page stays put.
    const turnedAway = wasTurnedAway(step) && (response.kind !== 'secret' || step.refusals.length > 0);
    if (turnedAway || (response.kind === 'signed-out' && nothingLeft)) {
      this.nothingMoved('the bank had signed you out');
      lessons.askingAgain = turnedAwayNotice();
      throw new SignedOut();
    }
  }

  nothingMoved(why: string): void {
    const { page, record } = this.#walk;
    page.gate.spendGrant();
    record.together(() => {
      record.rejournal({ status: 'not-happened' }, `Nothing moved: ${why}`);
      record.move('EXECUTING');
    });
  }

  unclear(response: Response): Unclear {
    if (this.sentNothing) this.#walk.record.rejournal({ local: true }, 'The page sent nothing');
    return new Unclear(response.kind === 'trouble' ? bankSays(response.message) : t`The bank gave no clear answer.`);
  }
}
