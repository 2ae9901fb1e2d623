import type { AppState } from '../../../shared/app/app-state.ts';
import type { Scheduler } from '../../assistant/schedules/scheduler.ts';
import type { Books } from '../../books/books.ts';
import type { Importer } from '../../books/importing/importer.ts';
import type { Channels } from '../../channels/channels.ts';
import type { Planner } from '../../planning/planner.ts';
import type { ConversationLog } from '../../store/logs/conversation-log.ts';
import type { Store } from '../../store/store.ts';
import type { Banks } from '../banks/banks.ts';
import type { OpenDataHandlers } from '../ipc/serve.ts';
import type { Models } from './models.ts';

/** An open store, and all that works on it. They are built afresh each time that the data is opened. */
export interface Services {
  store: Store;
  banks: Banks;
  models: Models;
  books: Books;
  importer: Importer;
  planner: Planner;
  scheduler: Scheduler;
  channels: Channels;
  log: ConversationLog;
}

export type DataState = Omit<AppState, 'voice' | 'desktop'>;

/** Disposing of it ends all work in the store, and leaves the store open. */
export interface RunningServices extends Services, AsyncDisposable {
  handlers: OpenDataHandlers;
  state(): DataState;
  /** Names the work that closing the data now would cut short. */
  workInHand(): string | undefined;
}
