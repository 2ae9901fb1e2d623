import type { MoneyState } from '../books/books.ts';
import type { ChannelsState } from './channels.ts';
import type { Message } from './conversation.ts';
import type { ModelsState } from '../models/model-services.ts';
import type { SetUpReport } from '../banks/set-up.ts';
import type { Settings } from './settings.ts';
import type { Site } from '../banks/sites.ts';
import type { AuditRecord, Task } from '../tasks/tasks.ts';
import type { VoiceState } from './voice.ts';

export type StoreStatus =
  /** `takesCommands`: the key is at hand, so a command can be typed now, and will wait until the data is open. */
  | { kind: 'opening'; takesCommands?: true }
  /** There is no keychain and no data yet: choose a passphrase, or just try it. */
  | { kind: 'needs-new-passphrase' }
  | { kind: 'needs-passphrase'; error?: string }
  /** A damaged or newer file, or a key that cannot be read. Nothing was changed. */
  | { kind: 'unopenable'; message: string }
  /** `nothing` means a practice run that stores no data. */
  | { kind: 'open'; protectedBy: 'keychain' | 'passphrase' | 'nothing'; folder: string; canSaveSignIns: boolean };

/** The conversation and its tasks, for the current bank's mode. */
export interface AssistantState {
  /** The latest 200, oldest first. */
  messages: Message[];
  /** The latest 100, oldest first. */
  activity: AuditRecord[];
  /** The task that is driving the bank. */
  current: Task | null;
  queued: Task[];
  /** Where the current task stands among the tasks of its message, if there are several. */
  progress: { at: number; of: number } | null;
  unconfirmed: Task[];
  /** A model is reading the last message, or searching for its answer. */
  thinking: boolean;
  /** The question or hand-over that is waiting for the user. */
  openMessageId: number | null;
  /** `taken-over`: the user took the bank view in the middle of a task, and can hand it back. */
  driver: 'user' | 'finpilot' | 'taken-over';
}

/** Before a bank is open. */
export const IDLE_ASSISTANT: AssistantState = {
  messages: [],
  activity: [],
  current: null,
  queued: [],
  progress: null,
  unconfirmed: [],
  thinking: false,
  openMessageId: null,
  driver: 'user',
};

/** The most tabs that a bank may have open, its first included. */
export const MAX_BANK_TABS = 8;

export interface BankTab {
  id: number;
  /** The page's own, or else its host. */
  title: string;
  inFront: boolean;
}

/** The status, origin and problem are those of the front tab. */
export interface BankViewState {
  status: 'loading' | 'ready' | 'failed';
  origin: string;
  /** Why it failed, in a sentence. */
  problem: string | null;
  /** An origin outside the site's that the page tried to open, which the user may allow. */
  blockedOrigin: string | null;
  /** In the order in which they were opened. */
  tabs: BankTab[];
  /** The page was refused one more tab. */
  tooManyTabs: boolean;
  /** What is typed goes to the bank's page. */
  hasKeyboard: boolean;
  /** `fitted`: it follows the view's size, so that the page has a desktop's width. */
  zoom: { percent: number; fitted: boolean };
}

/** One step towards a copy of FinPilot that opens real banks. */
export interface Remedy {
  text: string;
  command?: string;
}

export interface PracticeOnly {
  why: string;
  steps: Remedy[];
}

/** This copy opens real banks today, and soon will not, because its Electron is going out of support. */
export interface RuntimeEnding {
  /** The last day on which it opens them, in words. */
  lastDay: string;
  why: string;
  steps: Remedy[];
}

export interface DesktopState {
  runtimeEnding: RuntimeEnding | null;
  /** The system did not show the latest notification. */
  notificationsFail: boolean;
}

export interface SitesState {
  all: Site[];
  currentId: string;
  /** Ids of the sites with a sign-in in the keychain. */
  savedSignIns: string[];
  /** Why only practice sites can be opened in this run, if that is so. */
  practiceOnly: PracticeOnly | null;
  /** By the id of each site that has been set up. */
  setUps: Partial<Record<string, SetUpReport>>;
  /** How often a bank has been opened by name or by address in this run. Each time, the bank's pane unfolds. */
  openings: number;
}

/** All that the main window shows. The main process owns it; the parts are null until the store is open. */
export interface AppState {
  store: StoreStatus;
  settings: Settings;
  models: ModelsState | null;
  sites: SitesState | null;
  bank: BankViewState | null;
  assistant: AssistantState | null;
  money: MoneyState | null;
  /** The plan goes with the books' mode. It is asked for again when that or `revision` changes. */
  plan: { revision: number } | null;
  /** The schedules are asked for again when `revision` changes. */
  schedules: { revision: number } | null;
  channels: ChannelsState | null;
  voice: VoiceState;
  desktop: DesktopState;
}
