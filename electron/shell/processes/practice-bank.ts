import { t } from '../../../shared/language.ts';
import { claimLedger, releaseLedger, untilLedgerIsFree } from './ledger-claim.ts';
import { restartBudget } from './restart-budget.ts';

export interface BankProcess {
  url: string;
  pid: number;
  exited: Promise<void>;
  stop: () => Promise<void>;
}

interface PracticeBankOptions {
  spawn: (port: number, ledger: string | undefined) => Promise<BankProcess>;
  /** The file in which the bank keeps its books. */
  ledger: string;
  /** It died, and is not to be found where it was. */
  onLost: () => void;
  onError: (error: unknown) => void;
}

/** Keeps the built-in practice bank running. */
export class PracticeBank implements AsyncDisposable {
  readonly #options: PracticeBankOptions;
  readonly #restarts = restartBudget();
  #ledger: string | undefined;
  #running: Promise<BankProcess> | undefined;
  #port = 0;
  #disposed = false;

  constructor(options: PracticeBankOptions) {
    this.#options = options;
    this.#ledger = options.ledger;
  }

  /** Where the bank is. Starts it if it is not running, which includes after a failure. */
  async url(): Promise<string> {
    if (this.#disposed) throw new Error(t`FinPilot is closing.`);
    return (await (this.#running ?? this.#start())).url;
  }

  /** Starts it ahead of need. A failure is met again, and shown, when it is needed. */
  warmUp(): void {
    this.url().catch(() => undefined);
  }

  /** Without its ledger the bank starts fresh and writes nothing. A change stops it, until it is next asked for. */
  async keepLedger(keep: boolean): Promise<void> {
    const former = this.#ledger;
    this.#ledger = keep ? this.#options.ledger : undefined;
    if (this.#ledger !== former) await this.#stop(former);
  }

  [Symbol.asyncDispose](): Promise<void> {
    this.#disposed = true;
    return this.#stop(this.#ledger);
  }

  #start(): Promise<BankProcess> {
    const running = this.#spawn(this.#ledger);
    this.#running = running;
    running.then(
      async (bank) => {
        await bank.exited;
        if (this.#running === running) await this.#restart(bank.url);
      },
      () => {
        if (this.#running === running) this.#running = undefined;
      },
    );
    return running;
  }

  async #spawn(ledger: string | undefined): Promise<BankProcess> {
    const { spawn, onError } = this.#options;
    if (ledger !== undefined) await untilLedgerIsFree(ledger);
    // Coming back on the same port lets an open view, and a task in it, carry on.
    const bank = await spawn(this.#port, ledger).catch((error: unknown) => {
      if (this.#port === 0) throw error;
      return spawn(0, ledger);
    });
    this.#port = Number(new URL(bank.url).port);
    if (ledger !== undefined) await claimLedger(ledger, { pid: bank.pid, port: this.#port }).catch(onError);
    return bank;
  }

  async #restart(formerUrl: string): Promise<void> {
    const { onError, onLost } = this.#options;
    this.#running = undefined;
    onError(new Error(t`The practice bank stopped by itself.`));
    if (!this.#restarts.admit()) return;
    const url = await this.url().catch(onError);
    if (url !== formerUrl && !this.#disposed) onLost();
  }

  async #stop(ledger: string | undefined): Promise<void> {
    const running = this.#running;
    this.#running = undefined;
    const bank = await running?.catch(() => undefined);
    if (!bank) return;
    await bank.stop();
    if (ledger !== undefined) await releaseLedger(ledger);
  }
}
