import type { Services } from '../../data/services.ts';
import type { FileDialogs } from '../../windows/file-dialogs.ts';
import type { MainWindow } from '../../windows/main-window.ts';
import type { OpenDataHandlers } from '../serve.ts';
import { assistantHandlers } from './assistant.ts';
import { bankHandlers } from './banks.ts';
import { billHandlers } from './bills.ts';
import { budgetHandlers } from './budget.ts';
import { channelHandlers } from './channels.ts';
import { editHandlers } from './edits.ts';
import { historyHandlers } from './history.ts';
import { learningHandlers } from './learning.ts';
import { modelHandlers } from './models.ts';
import { moneyHandlers } from './money.ts';
import { planHandlers } from './plan.ts';
import { scheduleHandlers } from './schedules.ts';
import { settingsHandlers } from './settings.ts';
import { sharingHandlers } from './sharing.ts';
import { taughtHandlers } from './taught.ts';
import { taxHandlers } from './tax.ts';
import { worthHandlers } from './worth.ts';

/** The handlers that exist only while the data is open. Each names the services that it uses in its own signature. */
export function openDataHandlers(services: Services, main: MainWindow, dialogs: FileDialogs): OpenDataHandlers {
  return {
    ...assistantHandlers(services),
    ...bankHandlers(services),
    ...billHandlers(services),
    ...budgetHandlers(services),
    ...channelHandlers(services),
    ...editHandlers(services),
    ...historyHandlers(services, main, dialogs),
    ...learningHandlers(services),
    ...modelHandlers(services),
    ...moneyHandlers(services, dialogs),
    ...planHandlers(services, main),
    ...scheduleHandlers(services),
    ...settingsHandlers(services),
    ...sharingHandlers(services, dialogs),
    ...taughtHandlers(services),
    ...taxHandlers(services),
    ...worthHandlers(services),
  };
}
