import { BrowserWindow, screen, type WebContents } from 'electron';
import type { ApprovalDialog, DialogAnswer, ApprovalRequest } from '../../../shared/tasks/approval.ts';
import { t, spokenLanguage } from '../../../shared/language.ts';
import { createAppWindow } from './app-window.ts';
import type { Attention } from '../tray/attention.ts';
import { besideBankView, type Box } from './geometry.ts';
import { PAGE_URLS } from './interface-files.ts';
import type { Handlers } from '../ipc/serve.ts';
import type { MainWindow } from './main-window.ts';
import { PendingApproval } from './pending-approval.ts';

const CONTENT_SIZE = { width: 440, height: 740 };
const TITLE_BAR_ALLOWANCE = 40;

/** A window for one prompt. It may be made before there is one, and then waits out of sight with nothing on its page. */
interface DialogWindow {
  window: BrowserWindow;
  prompt: PromiseWithResolvers<undefined>;
  approval?: PendingApproval;
}

/** The Conscious Pause. Each prompt gets a new window, so no click or message meant for one can answer the next. */
export class ApprovalWindow implements ApprovalDialog {
  readonly #main: MainWindow;
  readonly #attention: Attention;
  readonly #bankView: () => Box | null;
  readonly #readsAloud: () => boolean;
  #dialog: DialogWindow | undefined;

  readonly handlers: Handlers<'approval'> = {
    'approval:prompt': async () => {
      await this.#dialog?.prompt.promise;
      const { window, approval } = this.#waiting();
      window.webContents.setZoomFactor(this.#main.zoomFactor);
      // The bank view may have been given its place only since the window was made.
      if (!window.isVisible()) window.setContentBounds(this.#place());
      // Shown first, so that the whole of the wait before Approve works is spent in view.
      window.show();
      return { ...approval.present(), readAloud: this.#readsAloud() };
    },
    'approval:answer': (answer) => {
      this.#waiting().approval.answer(answer);
    },
  };

  constructor(main: MainWindow, attention: Attention, bankView: () => Box | null, readsAloud: () => boolean) {
    this.#readsAloud = readsAloud;
    this.#bankView = bankView;
    this.#main = main;
    this.#attention = attention;
  }

  /** The only sender whose answer counts. */
  get contents(): WebContents | undefined {
    return this.#dialog?.window.isDestroyed() === false ? this.#dialog.window.webContents : undefined;
  }

  prepare(): Disposable {
    const dialog = (this.#dialog ??= this.#create());
    return {
      [Symbol.dispose]: () => {
        if (!dialog.approval) this.#close(dialog);
      },
    };
  }

  async show(request: ApprovalRequest, signal: AbortSignal): Promise<DialogAnswer> {
    const prompt = { ...request, language: spokenLanguage() };
    signal.throwIfAborted();
    if (this.#dialog?.approval) throw new Error(t`Another approval is already waiting.`);

    using whileOpen = new DisposableStack();
    const putAway = !this.#main.window.isVisible() || this.#main.window.isMinimized();
    whileOpen.use(this.#attention.ask({ notify: putAway || BrowserWindow.getFocusedWindow() === null }));
    if (putAway) {
      // The dialog is to be compared with the bank's own page.
      this.#main.send('navigate', 'assistant');
      this.#main.bringForward();
    }
    const approval = new PendingApproval(prompt);
    const dialog = (this.#dialog ??= this.#create());
    const withdraw = (): void => {
      approval.withdraw(signal.reason);
    };
    signal.addEventListener('abort', withdraw);
    whileOpen.defer(() => {
      signal.removeEventListener('abort', withdraw);
      this.#close(dialog);
    });
    dialog.approval = approval;
    dialog.prompt.resolve(undefined);
    return await approval.answered;
  }

  /** Brings the app forward, with the dialog on top if one is waiting. */
  bringForward(): void {
    this.#main.bringForward();
    if (this.contents && this.#dialog?.approval) this.#dialog.window.show();
  }

  #waiting(): { window: BrowserWindow; approval: PendingApproval } {
    if (!this.#dialog?.approval) throw new Error(t`Nothing is waiting for approval.`);
    return { window: this.#dialog.window, approval: this.#dialog.approval };
  }

  /** Over the conversation, so that the bank's own page stays in view to compare with. */
  #place(): Box {
    const parent = this.#main.window;
    const { workArea } = screen.getDisplayMatching(parent.getBounds());
    const area = { ...workArea, height: workArea.height - TITLE_BAR_ALLOWANCE };
    return besideBankView(CONTENT_SIZE, parent.getContentBounds(), this.#bankView(), area, this.#main.zoomFactor);
  }

  #create(): DialogWindow {
    const window = createAppWindow({
      title: t`Approval needed – FinPilot`,
      parent: this.#main.window,
      // On macOS a modal window is a sheet, which cannot be placed and would cover the bank's page.
      modal: process.platform !== 'darwin',
      ...this.#place(),
      useContentSize: true,
      resizable: false,
      minimizable: false,
      maximizable: false,
      fullscreenable: false,
    });
    window.removeMenu();

    const dialog: DialogWindow = { window, prompt: Promise.withResolvers() };
    const dismiss = (): void => (dialog.approval ? dialog.approval.dismiss() : this.#close(dialog));
    window.on('close', dismiss).on('closed', dismiss);
    window.webContents.on('render-process-gone', dismiss).on('before-input-event', (_event, input) => {
      if (input.type === 'keyDown' && input.key === 'Escape') dismiss();
    });
    window.loadURL(`${PAGE_URLS.approval}#waiting`).catch((error: unknown) => {
      if (dialog.approval)
        dialog.approval.withdraw(new Error(t`The approval dialog could not be shown.`, { cause: error }));
      else dismiss();
    });
    return dialog;
  }

  #close(dialog: DialogWindow): void {
    const { window, approval } = dialog;
    if (this.#dialog === dialog) this.#dialog = undefined;
    // This may run inside one of the window's own events, where destroying it would crash.
    setImmediate(() => {
      const wasInFront = window.isDestroyed() || BrowserWindow.getFocusedWindow() !== null;
      if (!window.isDestroyed()) window.destroy();
      // A prompt that expires while the user is in another app must not take their keyboard.
      if (approval && wasInFront && !this.#dialog?.approval) this.#main.focusPage();
    });
  }
}
