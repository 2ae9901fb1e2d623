import { execFileSync, type ChildProcess } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import { compileFunction } from 'node:vm';
import type { ElectronApplication, Frame, Locator, Page } from 'playwright-core';
import { bankAt, type Bank } from './bank.ts';
import { signInBoxes, signInOn } from './sign-in.ts';

/** How long any one wait may take. Generous, because a busy machine is not a failure. */
export const PATIENCE_MS = 30_000;
const POLL_MS = 25;
/** A bank may never answer. */
const RETURN_AT_ONCE = { noWaitAfter: true };

const isApprovalDialog = (page: Page): boolean => /^finpilot:.*\/approval\.html$/.test(page.url());
const isBankView = (page: Page): boolean => /^https?:/.test(page.url());

/**
 * The inspector runs code by interrupting the main process, even in the middle of a query of the store. This makes
 * `work` wait for a turn of its own, as a click does.
 */
function inItsTurn<Work extends (...args: never[]) => unknown>(work: Work): Work {
  const body = `return new Promise((turn) => setImmediate(turn)).then(() => (${String(work)})(subject, arg));`;
  return compileFunction(body, ['subject', 'arg']) as Work;
}

/** The real app, used from outside as a person would use it. It has no way in that a person lacks. */
export class DrivenApp implements AsyncDisposable {
  readonly electron: ElectronApplication;
  readonly main: Page;
  readonly conversation: Locator;
  readonly activity: Locator;
  readonly #process: ChildProcess;
  readonly #exited: Promise<unknown>;
  readonly #pages = new Set<Page>();
  readonly #crashed = new WeakSet<Page>();
  #output = '';

  constructor(electron: ElectronApplication, main: Page) {
    this.electron = electron;
    this.main = main;
    this.conversation = main.getByRole('log', { name: 'Conversation' });
    this.activity = main.getByRole('log', { name: 'Activity' });
    this.#process = electron.process();
    this.#exited = new Promise((resolve) => this.#process.once('exit', resolve));
    this.#process.stderr?.on('data', (chunk: Buffer) => (this.#output += chunk.toString()));

    const watch = (page: Page): void => {
      this.#pages.add(page);
      page.on('crash', () => this.#crashed.add(page)).on('load', () => this.#crashed.delete(page));
    };
    electron.context().on('page', watch).pages().forEach(watch);
  }

  /** How many approval dialogs have opened since the launch. */
  get dialogsSeen(): number {
    return [...this.#pages].filter(isApprovalDialog).length;
  }

  get dialogOpen(): boolean {
    return [...this.#pages].some((page) => !page.isClosed() && isApprovalDialog(page));
  }

  get running(): boolean {
    return this.#process.exitCode === null && this.#process.signalCode === null;
  }

  /** What the app has written to standard error, less Chromium's complaints that there is no D-Bus. */
  get output(): string {
    return this.#output.replace(/^\[.*:ERROR:dbus\/.*\n/gm, '');
  }

  /** Runs `work` in the main process, for what a test cannot see or do from a page. It is given Electron's module. */
  inMain<Result, Arg>(work: (electron: typeof Electron, arg: Arg) => Result, arg?: Arg): Promise<Awaited<Result>> {
    return this.electron.evaluate(inItsTurn(work as (electron: unknown, arg: unknown) => Awaited<Result>), arg);
  }

  /** Runs `work` in the main process, on the window that shows `page`. */
  async onWindow<Result>(page: Page, work: (window: Electron.BrowserWindow) => Result): Promise<Result> {
    return (await this.electron.browserWindow(page)).evaluate(inItsTurn(work));
  }

  async say(text: string): Promise<void> {
    const box = this.main.getByRole('textbox', { name: 'Message' });
    await box.fill(text);
    await box.press('Enter');
  }

  /** Presses the latest live button in the conversation whose name contains `label`. */
  async choose(label: string | RegExp): Promise<void> {
    await this.conversation.getByRole('button', { name: label, disabled: false }).last().click();
  }

  /** The bank view as it is now. Ask again after it has been rebuilt. */
  bankPage(): Promise<Page> {
    return this.#latestPage(isBankView, 'the bank view');
  }

  /** The origin that the bank view is on. */
  async bankUrl(): Promise<string> {
    return new URL((await this.bankPage()).url()).origin;
  }

  /** The back office of the practice bank that the view is on. */
  async bank(): Promise<Bank> {
    return bankAt(await this.bankUrl());
  }

  async signIn(): Promise<void> {
    await signInOn(await this.#frameWith(signInBoxes));
  }

  async showsSignIn(): Promise<boolean> {
    return (await this.#findFrame(signInBoxes)) !== undefined;
  }

  async enterOtp(code: string): Promise<void> {
    const field = (frame: Frame): Locator => frame.getByRole('textbox', { name: /OTP|One Time Password/ });
    const found = field(await this.#frameWith(field));
    await found.fill(code);
    await found.press('Enter', RETURN_AT_ONCE);
  }

  /** Waits for something in whichever of the bank's frames shows it. */
  async findInBank(selector: string): Promise<Locator> {
    return (await this.#frameWith((frame) => frame.locator(selector))).locator(selector);
  }

  async clickInBank(selector: string): Promise<void> {
    await (await this.findInBank(selector)).click();
  }

  /** Waits until a dialog is open and shows its prompt. `approve` is the button's name in the app's language. */
  async approvalDialog(approve = 'Approve'): Promise<Page> {
    const dialog = await this.#latestPage(isApprovalDialog, 'an approval dialog');
    await dialog.getByRole('button', { name: approve }).waitFor();
    return dialog;
  }

  /** Returns the text of the dialog that was approved. */
  approve(name = 'Approve'): Promise<string> {
    return this.#answer(name, name);
  }

  /** Returns the text of the dialog that was rejected. */
  reject(): Promise<string> {
    return this.#answer('Reject');
  }

  /** Quits as the menu does. An app that will not go is killed, and that is an error. */
  async close(): Promise<void> {
    if (!this.running) return;
    // Playwright's own close also lets go of the debugger, for which the process would otherwise wait.
    const closed = this.electron.close().then(() => this.#exited);
    await Promise.race([closed, delay(PATIENCE_MS, undefined, { ref: false })]);
    if (await this.#killIfRunning()) throw new Error(`The app did not quit.\n${this.output}`);
  }

  /** Ends the app and all of its processes at once, as a power cut would. */
  async kill(): Promise<void> {
    await this.#killIfRunning();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #killIfRunning(): Promise<boolean> {
    const { pid } = this.#process;
    if (!this.running || pid === undefined) return false;
    // Playwright starts the app as the leader of a process group of its own.
    if (process.platform === 'win32') execFileSync('taskkill', ['/pid', String(pid), '/T', '/F']);
    else process.kill(-pid, 'SIGKILL');
    await this.#exited;
    return true;
  }

  async #answer(name: string, approve?: string): Promise<string> {
    const dialog = await this.approvalDialog(approve);
    const button = dialog.getByRole('button', { name, exact: true });
    await button.click({ trial: true });
    const text = await dialog.locator('body').innerText();
    await untilClosed(dialog, () => button.click());
    return text;
  }

  async #findFrame(locate: (frame: Frame) => Locator): Promise<Frame | undefined> {
    for (const frame of (await this.bankPage()).frames()) {
      if (
        await locate(frame)
          .first()
          .isVisible()
          .catch(() => false)
      )
        return frame;
    }
    return undefined;
  }

  async #frameWith(locate: (frame: Frame) => Locator): Promise<Frame> {
    const deadline = performance.now() + PATIENCE_MS;
    while (performance.now() < deadline) {
      const frame = await this.#findFrame(locate);
      if (frame) return frame;
      await delay(POLL_MS);
    }
    throw new Error('Timed out waiting for the bank’s page.');
  }

  async #latestPage(matches: (page: Page) => boolean, what: string): Promise<Page> {
    const deadline = performance.now() + PATIENCE_MS;
    while (this.running && performance.now() < deadline) {
      const page = [...this.#pages].findLast((each) => !each.isClosed() && !this.#crashed.has(each) && matches(each));
      if (page) return page;
      await delay(POLL_MS);
    }
    throw new Error(this.running ? `Timed out waiting for ${what}.` : `The app ended before ${what} appeared.`);
  }
}

/** Does something that closes its own page, which Playwright may report as the action's failure. */
async function untilClosed(page: Page, action: () => Promise<unknown>): Promise<void> {
  await Promise.all([
    page.waitForEvent('close'),
    action().catch((error: unknown) => {
      if (!(error instanceof Error && error.message.includes('closed'))) throw error;
    }),
  ]);
}
