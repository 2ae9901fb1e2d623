import type { PracticeOnly } from '../../../shared/app/app-state.ts';
import type { ApprovalDialog } from '../../../shared/tasks/approval.ts';
import { t } from '../../../shared/language.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import { Assistant } from '../../assistant/assistant.ts';
import type { AppControls } from '../../assistant/dialogue/replier.ts';
import type { Scheduler } from '../../assistant/schedules/scheduler.ts';
import { BankView } from '../../bank/view/bank-view.ts';
import type { Model } from '../../models/model.ts';
import { openKernel } from '../../payment/kernel.ts';
import type { Planner } from '../../planning/planner.ts';
import type { Books } from '../../books/books.ts';
import type { Store } from '../../store/store.ts';
import type { OtherBanks } from '../../tasks/queue/bank-choice.ts';
import { SpentRequests } from '../../tasks/memory/spent-requests.ts';
import type { MainWindow } from '../windows/main-window.ts';
import type { StoredSignIn } from './saved-sign-ins.ts';

/** One site's view, and the assistant that works in it. */
export interface OpenBank extends AsyncDisposable {
  view: BankView;
  assistant: Assistant;
}

export interface BankToOpen {
  store: Store;
  site: () => Site;
  banks: OtherBanks;
  practiceOnly: () => PracticeOnly | null;
  signIn: (origin: string) => Promise<StoredSignIn | undefined>;
}

interface Surroundings {
  main: MainWindow;
  dialog: ApprovalDialog;
  model: Model;
  books: Books;
  planner: Planner;
  scheduler: Scheduler;
  controls: AppControls;
  approvalSeconds: number | undefined;
  onChange: () => void;
  onError: (error: unknown) => void;
}

export function openBank(bank: BankToOpen, { main, dialog, approvalSeconds, ...surroundings }: Surroundings): OpenBank {
  const { onChange, onError } = surroundings;
  // Esc does in the bank view what it does in the rest of the window, and takes the keyboard out of the view.
  const onEscape = (): void => {
    main.focusPage();
    try {
      if (assistant.busy) assistant.stop();
    } catch (error) {
      onError(error);
    }
  };
  const onDownload = (fileName: string): void => {
    try {
      assistant.downloaded(fileName);
    } catch (error) {
      onError(error);
    }
  };
  const onWaiting = (origin: string): void => {
    const text = t`The bank’s page wants to open ${origin}. Allow it or keep it blocked, above the page, and I will go on.`;
    try {
      bank.store.messages.add({ mode: bank.site().mode, role: 'assistant', tone: 'warning', text });
      onChange();
    } catch (error) {
      onError(error);
    }
  };

  const { payments, locks } = openKernel({
    dialog,
    approvalSeconds,
    spent: new SpentRequests(bank.store, bank.site()),
  });
  using opening = new DisposableStack();
  const view = opening.use(
    new BankView({ window: main.window, site: bank.site, locks, onChange, onEscape, onDownload, onWaiting }),
  );
  const assistant = new Assistant({ ...bank, ...surroundings, view, payments });
  const opened = opening.move();
  return {
    view,
    assistant,
    [Symbol.asyncDispose]: () => assistant[Symbol.asyncDispose]().finally(() => opened.dispose()),
  };
}
