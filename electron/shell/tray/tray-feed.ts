import type { AppState } from '../../../shared/app/app-state.ts';
import { t } from '../../../shared/language.ts';
import { Alarm } from '../lifecycle/alarm.ts';
import type { Attention } from './attention.ts';
import type { BillSources } from './next-bills.ts';
import type { NextBill } from './tray-menu.ts';

/** The bills are worked out once a burst of changes is over. */
const SETTLE_MS = 2000;

interface Parts {
  /** Undefined while the data is not open. */
  sources: () => BillSources | undefined;
  attention: Attention;
  userIsThere: () => boolean;
  onError: (error: unknown) => void;
}

/** Keeps the tray true to the app's state. It works only after a change, and at midnight. */
export class TrayFeed implements Disposable {
  readonly #parts: Parts;
  readonly #alarm = new Alarm(() => void this.#readBills());
  #state: AppState | undefined;
  #bills: NextBill[] = [];
  #billsStamp = '';
  #needsAnswer = false;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  follow(state: AppState): void {
    const { attention, userIsThere } = this.#parts;
    const { store, assistant, money, schedules, sites } = state;
    this.#state = state;
    if (store.kind !== 'open') this.#bills = [];
    const stamp = JSON.stringify([
      money?.revision,
      schedules?.revision,
      sites?.currentId,
      assistant?.activity.at(-1)?.seq,
      !assistant?.current,
    ]);
    if (stamp !== this.#billsStamp) this.refresh();
    this.#billsStamp = stamp;

    const needsAnswer = assistant?.current?.state === 'NEEDS_USER';
    if (!needsAnswer) attention.withdraw('answer');
    else if (!this.#needsAnswer && !userIsThere())
      attention.tell('answer', t`A task needs you`, t`It cannot go on until you answer. Click to open FinPilot.`);
    this.#needsAnswer = needsAnswer;
    this.#draw();
  }

  /** For a change that the state does not show, such as a bill that was marked as paid. */
  refresh(): void {
    this.#alarm.set(Date.now() + SETTLE_MS);
  }

  [Symbol.dispose](): void {
    this.#alarm[Symbol.dispose]();
  }

  async #readBills(): Promise<void> {
    const { sources, onError } = this.#parts;
    const open = sources();
    // A task's end brings another refresh, so it need not share the processor with this one.
    if (!open || this.#state?.assistant?.current) return;
    this.#alarm.set(new Date().setHours(24, 0, 0, 0));
    const stillOpen = (): boolean => sources() === open;
    try {
      // Loaded here, so that the window does not wait for the books' code.
      const { nextBills } = await import('./next-bills.ts');
      const bills = await nextBills(open);
      if (stillOpen()) this.#bills = bills;
      this.#draw();
    } catch (error) {
      if (stillOpen()) onError(error);
    }
  }

  #draw(): void {
    if (!this.#state) return;
    const { store, settings } = this.#state;
    const lockable = store.kind === 'open' && store.protectedBy === 'passphrase';
    this.#parts.attention.show({
      waiting: this.#needsAnswer ? 'answer' : null,
      lock: store.kind === 'needs-passphrase' ? 'locked' : lockable ? 'open' : 'none',
      bills: this.#bills,
      showAmounts: settings.desktop.showAmounts,
    });
  }
}
