import { z } from 'zod';
import type { AppState } from './app-state.ts';
import { dialogAnswerSchema, MAX_IN_A_SITTING, type ApprovalRequest } from '../tasks/approval.ts';
import {
  accountChangesSchema,
  confirmationSchema,
  filterSchema,
  type BillsThisMonth,
  type ImportPart,
  type Overview,
  type Spending,
} from '../books/books.ts';
import { budgetPayloads, type BudgetAnswers } from '../books/budget.ts';
import { listenerSchema, whatsAppAccountSchema } from './channels.ts';
import { MAX_MESSAGE_LENGTH } from './conversation.ts';
import { ERASE_WORD, unfinishedSchema, type LoginItemState, type Unfinished } from './desktop.ts';
import { editPayloads, sortSchema, type EditAnswers, type TransactionList } from '../books/edits.ts';
import type { Language } from '../language.ts';
import { learningPayloads, type LearningAnswers } from '../books/learning.ts';
import { callQuerySchema, type CallPage, type Exchange, type ModelUsage } from '../models/model-calls.ts';
import { modelServiceSchema } from '../models/model-services.ts';
import { endpointSchema, modelKeySchema, modelSettingsSchema } from '../models/models.ts';
import { changesSchema, debtSchema, scenarioSchema } from '../plan/inputs.ts';
import type { HeldMove, MonthsView } from '../plan/month.ts';
import { startSchema, stepSchema, type PastPlan, type Plan, type ScenarioAnswer } from '../plan/state.ts';
import { rowEditsSchema } from '../books/row-edits.ts';
import { scheduleActionSchema, scheduleFormSchema, type ScheduleRow } from '../tasks/schedules.ts';
import { settingsSchema, zoomStepSchema } from './settings.ts';
import { MAX_PROFILE_BYTES, type ExportPreview, type ShownProfile } from '../banks/sharing.ts';
import { modeSchema } from '../banks/mode.ts';
import type { LearnedItem } from '../banks/sites.ts';
import { readingChoicesSchema } from '../books/statements.ts';
import {
  taskQuerySchema,
  viaSchema,
  type AuditRecord,
  type ChainCheck,
  type Task,
  type TaskPage,
} from '../tasks/tasks.ts';
import { taughtEditSchema, type Taught } from '../banks/taught.ts';
import { taxPayloads, type TaxAnswers } from '../plan/tax-sheets.ts';
import { offeredModelSchema, recordingSchema, speechModelSchema } from './voice.ts';
import { holdingsChoicesSchema, holdingsConfirmationSchema, type HoldingsEffect } from '../books/holdings-files.ts';
import { worthPayloads, type WorthAnswers } from '../books/worth.ts';

const planMonth = z.string().regex(/^\d{4}-(0[1-9]|1[0-2])$/, 'Give a month.');
const none = z.undefined();
const id = z.string().min(1).max(300);
const secret = z.string().min(1).max(1024);
const pixels = z.number().min(-20_000).max(20_000);
const task = z.object({ taskId: id });
const siteName = z.string().max(2000);
const site = z.object({ siteId: id });
const recipeId = z.string().min(1).max(5000);
const profileExport = site.extend({ allowed: z.array(id).max(10_000) });
const profileText = z.string().max(MAX_PROFILE_BYTES);
const places = z.array(z.number().int()).max(1000);
const tab = z.object({ tabId: z.number().int() });
const bill = z.object({ mode: modeSchema, name: z.string().min(1).max(2000) });

/** What each window may send. A channel is accepted from its own window's top frame and from nothing else. */
export const payloads = {
  main: {
    'app:state': none,

    'store:unlock': z.object({ passphrase: secret }),
    'store:create': z.object({ passphrase: secret }),
    'store:change-passphrase': z.object({ present: secret, next: secret }),
    'store:try': none,
    /** Only while the data is closed. */
    'store:language': settingsSchema.pick({ language: true }),
    /** Asks where to save. */
    'store:backup': z.object({ passphrase: secret }),
    /** Asks for the file. The data that it replaces is set aside, not deleted. */
    'store:restore': z.object({ passphrase: secret }),
    /** Asks where to save. */
    'store:export': none,
    'store:unconfirmed': none,
    'store:erase': z.object({ confirmation: z.literal(ERASE_WORD) }),

    'desktop:login-item': none,
    'desktop:start-at-login': z.object({ on: z.boolean() }),
    'desktop:lock': none,
    /** The answer to `locking`. */
    'desktop:hand-in': unfinishedSchema,
    'desktop:hand-back': none,

    /** The assistant refuses long messages in words; this bound only keeps absurd ones off the channel. */
    'chat:send': z.object({ text: z.string().max(1_000_000) }),
    /** A bill is answered in the chat. Any other file goes to the import. */
    'chat:file': z.object({ name: z.string().max(2000), bytes: z.instanceof(Uint8Array) }),
    'chat:choose': z.object({ messageId: z.number().int(), index: z.number().int().min(0) }),
    /** Opens one of an answer's sources in the system's browser. */
    /** `index` counts through the answer's sources, and then the links of its search suggestions. */
    'chat:open-source': z.object({ messageId: z.number().int(), index: z.number().int().min(0) }),

    'task:stop': none,
    'task:take-over': none,
    /** Shows the running task the way on, or with an id how to do one that has ended. */
    'task:teach': z.object({ taskId: id.optional() }),
    'task:hand-back': none,
    'task:check': task,
    'task:settle': task.extend({ happened: z.boolean() }),
    'task:retry': task,

    /** Where the bank view goes, in CSS pixels; null hides it. */
    'bank:place': z.object({ x: pixels, y: pixels, width: pixels, height: pixels }).nullable(),
    'bank:home': none,
    /** Gives the bank view the keyboard. Tab cannot cross into it. */
    'bank:focus': none,
    'bank:blocked-origin': z.object({ origin: id, allow: z.boolean() }),
    'bank:show-tab': tab,
    'bank:close-tab': tab,
    'bank:zoom': z.object({ step: zoomStepSchema }),

    'sites:add': z.object({ address: z.string().max(2000), name: siteName.optional() }),
    /** Adds the bank if it is new, opens it and starts its set-up. */
    'sites:connect': z.object({ address: z.string().max(2000), name: siteName.optional() }),
    'sites:set-up': site,
    /** An empty name goes back to the host's. */
    'sites:rename': site.extend({ name: siteName }),
    'sites:learned': site,
    'sites:forget-learned': site,
    'sites:open': site,
    'sites:remove': site,
    'sites:payments': site.extend({ on: z.boolean() }),
    'sites:save-sign-in': site.extend({ username: secret, password: secret }),
    'sites:forget-sign-in': site,

    'taught:list': site,
    'taught:edit': site.extend({ id: recipeId, edit: taughtEditSchema }),
    'taught:forget': site.extend({ id: recipeId }),
    /** Opens that bank and starts the usual task, with its approval; or, with `teach`, a lesson. */
    'taught:start': site.extend({ id: recipeId, teach: z.boolean() }),

    /** `allowed` are the doubtful words that the user has ticked. */
    'sharing:preview': profileExport,
    /** Asks where to save. `shown` is the text that the user has read. */
    'sharing:export': profileExport.extend({ shown: profileText }),
    /** Asks for the file, and keeps nothing yet. */
    'sharing:choose': site,
    'sharing:import': site.extend({ text: profileText, add: places, replace: places }),

    ...budgetPayloads,
    ...taxPayloads,

    'money:books': z.object({ mode: modeSchema }),
    'money:overview': z.object({ mode: modeSchema }),
    'money:spending': filterSchema,
    'money:transactions': z.object({
      filter: filterSchema,
      sort: sortSchema.optional(),
      offset: z.number().int().min(0),
      limit: z.number().int().min(0).max(500),
    }),
    'money:account': z.object({ accountId: z.number().int(), changes: accountChangesSchema.partial() }),
    /** Asks where to save. */
    'money:export': filterSchema,
    'money:undo': z.object({ importId: z.number().int() }),
    ...editPayloads,
    ...worthPayloads,
    ...learningPayloads,

    /** Asks for the files. */
    'import:choose': none,
    'import:file': z.object({ name: z.string().max(2000), bytes: z.instanceof(Uint8Array) }),
    'import:password': z.object({ password: secret }),
    /** Remembered for the layout once the import is saved. */
    'import:answer': z.object({ choices: readingChoicesSchema }),
    /** What the preview's part of that index would be with these edits. Nothing is kept. */
    'import:try-edits': z.object({ part: z.number().int().min(0), edits: rowEditsSchema }),
    'import:confirm': confirmationSchema,
    /** What the previewed file of holdings would change with these choices. Nothing is kept. */
    'import:try-holdings': holdingsChoicesSchema,
    'import:confirm-holdings': holdingsConfirmationSchema,
    /** Cancels, or closes a failure or a result, and goes on to the next file. */
    'import:dismiss': none,

    'bills:list': z.object({ mode: modeSchema }),
    /** Each starts the usual task, with its approval: for bills of the Bills screen, or for rows of a list in the chat. */
    'bills:pay': z.object({ mode: modeSchema, names: z.array(bill.shape.name).min(1).max(MAX_IN_A_SITTING) }),
    'bills:pay-listed': z.object({
      messageId: z.number().int(),
      rows: z.array(z.number().int()).min(1).max(MAX_IN_A_SITTING),
    }),
    'bills:mark': bill.extend({ mark: z.enum(['paid', 'autopay', 'none']) }),

    'schedules:list': z.object({ mode: modeSchema }),
    'schedules:add': site.extend({ form: scheduleFormSchema }),
    'schedules:change': z.object({ scheduleId: z.number().int(), form: scheduleFormSchema }),
    /** `prepare` starts the usual task, with its approval. */
    'schedules:act': z.object({ scheduleId: z.number().int(), action: scheduleActionSchema }),

    'plan:current': none,
    /** The plan that was current is kept. */
    'plan:start': z.object({ from: startSchema }),
    'plan:change': changesSchema,
    /** For the diagnosis, this is the user's word to proceed. */
    'plan:clear': z.object({ step: stepSchema }),
    'plan:what-if': scenarioSchema,
    /** Says that one of today's moves was made, which changes the household's figures to match. */
    'plan:make-move': z.object({ move: z.number().int().min(0), amountMinor: z.number().int() }),
    /** Works an outdated plan out again by today's rules. */
    'plan:rework': none,
    /** Sends the summary's narrative to the model. */
    'plan:reword': none,
    'plan:drop-rewording': none,
    'plan:past': none,
    'plan:get': z.object({ planId: z.number().int() }),
    'plan:resume': z.object({ planId: z.number().int() }),
    /** Asks where to save. */
    'plan:export': z.object({ planId: z.number().int(), format: z.enum(['markdown', 'pdf']) }),
    /** Fills in the household from the books. */
    'plan:fill': z.object({ anew: z.boolean() }).optional(),
    /** Reads the bank and queues what remains of this month. Its payments are approved in one sitting. */
    'plan:carry-out': none,
    'plan:months': none,
    /** Ticks or unticks an item of a month, as done elsewhere. */
    'plan:tick': z.object({ month: planMonth, key: z.string().max(400), done: z.boolean() }),
    /** Reviews a month without the statements that it is waiting for. */
    'plan:review': z.object({ month: planMonth }),
    /** Takes the books' figures in place of the typed ones that the latest review lists. */
    'plan:take-figures': z.object({ keys: z.array(z.string().max(400)).max(100) }),
    'plan:give-balance': z.object({ key: z.string().max(400), balanceMinor: debtSchema.shape.balanceMinor }),
    'plan:pay-move': z.object({ move: z.number().int().min(0), amountMinor: z.number().int() }),
    'plan:unmake-move': z.object({ id: z.number().int() }),
    'plan:held-moves': none,

    'history:search': taskQuerySchema,
    'history:task': task,
    /** Copies a payment's receipt as text, or asks where to save it. */
    'history:receipt': task.extend({ as: z.enum(['text', 'png', 'pdf']) }),
    'history:copy-draft': z.object({ text: z.string().max(MAX_MESSAGE_LENGTH) }),
    'history:verify': none,
    /** Asks where to save. */
    'history:export': z.object({ format: z.enum(['json', 'csv']) }),

    /** Settings that are left out stay as they are. */
    'settings:save': settingsSchema.partial(),

    /** Settings that are left out stay as they are. */
    'models:save': modelSettingsSchema.partial(),
    /** No channel gives a key back. */
    'models:save-key': z.object({ service: modelServiceSchema, key: modelKeySchema }),
    'models:forget-key': z.object({ holder: z.string().max(500) }),
    /** These two use the key that is saved for that service, if there is one. */
    'models:list': modelServiceSchema,
    'models:test': endpointSchema,
    'models:usage': none,
    'models:calls': callQuerySchema,
    'models:exchange': z.object({ callId: z.number().int() }),

    /** What is left out stays as it is. */
    'channels:configure': listenerSchema.partial().extend({ via: viaSchema }),
    'channels:renew-token': none,
    /** No channel gives these back. */
    'channels:save-account': whatsAppAccountSchema,
    'channels:forget-account': none,
    'channels:pair': none,
    'channels:unpair': none,

    'voice:transcribe': recordingSchema,
    'voice:cancel': none,
    'voice:download': z.object({ model: offeredModelSchema }),
    /** Asks for the folder. */
    'voice:take-folder': none,
    'voice:cancel-setup': none,
    'voice:remove': z.object({ model: speechModelSchema }),
  },
  approval: {
    'approval:prompt': none,
    'approval:answer': dialogAnswerSchema,
  },
} as const;

/** The file that was written or read; null if the user cancelled the file dialog. */
type ChosenFile = string | null;

/** Channels that are not listed answer with nothing. */
interface Answers extends EditAnswers, LearningAnswers, WorthAnswers, BudgetAnswers, TaxAnswers {
  'app:state': AppState;
  'store:backup': ChosenFile;
  'store:restore': ChosenFile;
  'store:export': ChosenFile;
  /** How many tasks, in both modes. */
  'store:unconfirmed': number;
  'desktop:login-item': LoginItemState;
  'desktop:hand-back': Unfinished | null;
  'sites:learned': LearnedItem[];
  'taught:list': Taught[];
  'sharing:preview': ExportPreview;
  'sharing:export': ChosenFile;
  /** Null if the user cancelled the file dialog. */
  'sharing:choose': ShownProfile | null;
  'money:overview': Overview;
  'money:spending': Spending;
  'money:transactions': TransactionList;
  'money:export': ChosenFile;
  'import:try-edits': ImportPart;
  'import:try-holdings': HoldingsEffect;
  'bills:list': BillsThisMonth;
  'chat:file': 'bill' | 'import';
  'schedules:list': ScheduleRow[];
  'plan:current': Plan | null;
  'plan:what-if': ScenarioAnswer;
  /** Why the model's text was dropped; null if it was kept. */
  'plan:reword': string | null;
  'plan:past': PastPlan[];
  'plan:get': Plan;
  /** This month first. */
  'plan:months': MonthsView;
  'plan:held-moves': HeldMove[];
  'plan:export': ChosenFile;
  'history:search': TaskPage;
  'history:task': { task: Task; timeline: AuditRecord[] };
  'history:receipt': ChosenFile;
  'history:verify': ChainCheck;
  'history:export': ChosenFile;
  'models:list': string[];
  'models:test': { ok: boolean; message: string };
  'models:usage': ModelUsage[];
  'models:calls': CallPage;
  /** Null once it is no longer kept. */
  'models:exchange': Exchange | null;
  /** Null if it was cancelled. */
  'voice:transcribe': string | null;
  /** False if it was cancelled. */
  'voice:download': boolean;
  'voice:take-folder': boolean;
  'approval:prompt': ApprovalPrompt & { readAloud: boolean };
}

export type WindowName = keyof typeof payloads;
type Schemas = (typeof payloads)['main'] & (typeof payloads)['approval'];
export type Channel<W extends WindowName = WindowName> = { [N in W]: keyof (typeof payloads)[N] }[W] & keyof Schemas;
export type Payload<C extends Channel> = z.infer<Schemas[C]>;
export type Answer<C extends Channel> = C extends keyof Answers ? Answers[C] : undefined;

/** Failures cross as values, so that the window gets a message for people and not Electron's wrapping of it. */
export type IpcReply<C extends Channel> = { ok: true; value: Answer<C> } | { ok: false; message: string };

export type Screen = 'assistant' | 'money' | 'plan' | 'history' | 'settings';

/** What the main process sends to the main window. */
export interface Events {
  /** The parts of the state that changed. */
  state: Partial<AppState>;
  navigate: Screen;
  /** The data is about to be locked. */
  locking: undefined;
}

/** The preload exposes this as `window.finpilot`. */
export interface Bridge {
  invoke<C extends Channel>(channel: C, payload: Payload<C>): Promise<IpcReply<C>>;
  /** Returns the function that unsubscribes. */
  on<E extends keyof Events>(event: E, listener: (value: Events[E]) => void): () => void;
}

/** What the dialog's page is given. `language` is that of the review, and so of the dialog around it. */
export interface ApprovalPrompt extends ApprovalRequest {
  language: Language;
}
