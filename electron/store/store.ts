import { randomUUID } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import { limitSchema, savedBillSchema, type Limit, type SavedBill } from '../../shared/books/budget.ts';
import { t } from '../../shared/language.ts';
import { DEFAULT_MODEL_SETTINGS, modelSettingsSchema, type ModelSettings } from '../../shared/models/models.ts';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '../../shared/app/settings.ts';
import { taxSheetSchema, type TaxSheet } from '../../shared/plan/tax-sheets.ts';
import { Anchor } from './audit/anchor.ts';
import { learnedWordsSchema, type LearnedWords } from '../../shared/books/questions.ts';
import { ChangeLog } from './change-log.ts';
import { Connection } from './connection.ts';
import { answering, type Keychain } from './encryption/keychain.ts';
import type { Keys } from './encryption/keys.ts';
import { SignIns } from './encryption/sign-ins.ts';
import type { FileJobRunner } from './file-jobs.ts';
import { Accounts } from './tables/accounts.ts';
import { Audit } from './tables/audit.ts';
import { Categorising } from './tables/categorising.ts';
import { EditTables } from './tables/edits.ts';
import { Documents } from './tables/documents.ts';
import { Everything } from './tables/everything.ts';
import { ChannelRecords } from './tables/channels.ts';
import { Imports } from './tables/imports.ts';
import { Attempts, Spent } from './tables/journal.ts';
import { Messages } from './tables/messages.ts';
import { ModelCalls } from './tables/model-calls.ts';
import { ModelKeys } from './tables/model-keys.ts';
import { PlanMonths } from './tables/plan-months.ts';
import { Plans } from './tables/plans.ts';
import { ScheduleTable } from './tables/schedules.ts';
import { StoredSettings } from './tables/settings.ts';
import { SiteNotes, Sites } from './tables/sites.ts';
import { Tasks } from './tables/tasks.ts';
import { WorthRecords } from './tables/worth.ts';

export { StoreError } from './errors.ts';

/** All that FinPilot keeps. A write is on disk when it returns; one that the disk fails throws a `StoreError`. */
export class Store implements Disposable {
  readonly messages: Messages;
  readonly tasks: Tasks;
  readonly audit: Audit;
  readonly attempts: Attempts;
  readonly spent: Spent;
  readonly settings: StoredSettings<Settings>;
  readonly modelSettings: StoredSettings<ModelSettings>;
  readonly modelKeys: ModelKeys;
  readonly modelCalls: ModelCalls;
  readonly sites: Sites;
  readonly siteNotes: SiteNotes;
  readonly signIns: SignIns;
  readonly accounts: Accounts;
  readonly imports: Imports;
  readonly edits: EditTables;
  readonly changeLog: ChangeLog;
  readonly categorising: Categorising;
  readonly budgetLimits: Documents<Limit>;
  readonly yearlyBills: Documents<SavedBill>;
  readonly plans: Plans;
  readonly planMonths: PlanMonths;
  readonly schedules: ScheduleTable;
  readonly worth: WorthRecords;
  readonly learnedWords: Documents<LearnedWords>;
  readonly taxSheets: Documents<TaxSheet>;
  readonly everything: Everything;
  readonly channels: ChannelRecords;
  /** Whether every page of the file has passed its check. A large file is in use before this settles. */
  readonly sound: Promise<boolean>;
  readonly #db: Connection;
  readonly #file: string;
  readonly #keys: Keys | undefined;

  /** Without keys, this is the run that keeps nothing. */
  constructor(database: Database, keys?: Keys, systemKeychain?: Keychain, sound = Promise.resolve(true)) {
    const db = new Connection(database);
    const keychain = keys && answering(systemKeychain);
    this.sound = sound;
    this.#db = db;
    this.#file = database.name;
    this.#keys = keys;
    this.messages = new Messages(db);
    this.tasks = new Tasks(db);
    this.audit = new Audit(db, keys && keychain && new Anchor(db, keychain, keys.storeId, sound));
    this.attempts = new Attempts(db);
    this.spent = new Spent(db);
    this.settings = new StoredSettings(db, { name: 'settings', schema: settingsSchema, defaults: DEFAULT_SETTINGS });
    this.modelSettings = new StoredSettings(db, {
      name: 'models',
      schema: modelSettingsSchema,
      defaults: DEFAULT_MODEL_SETTINGS,
    });
    this.modelKeys = new ModelKeys(db);
    this.modelCalls = new ModelCalls(db);
    this.sites = new Sites(db);
    this.siteNotes = new SiteNotes(db);
    this.accounts = new Accounts(db);
    this.imports = new Imports(db);
    this.edits = new EditTables(db);
    this.changeLog = new ChangeLog(db);
    this.categorising = new Categorising(db);
    this.budgetLimits = new Documents(db, 'budget_limits', limitSchema);
    this.yearlyBills = new Documents(db, 'yearly_bills', savedBillSchema);
    this.plans = new Plans(db);
    this.planMonths = new PlanMonths(db);
    this.schedules = new ScheduleTable(db);
    this.worth = new WorthRecords(db);
    this.learnedWords = new Documents(db, 'learned_words', learnedWordsSchema);
    this.taxSheets = new Documents(db, 'tax_sheets', taxSheetSchema);
    this.everything = new Everything(db);
    this.channels = new ChannelRecords(db);
    this.signIns = new SignIns(keychain, keys?.storeId);
  }

  get protectedBy(): 'keychain' | 'passphrase' | 'nothing' {
    if (!this.#keys) return 'nothing';
    return this.#keys.sealed ? 'passphrase' : 'keychain';
  }

  /** All of `work` is saved, or none. Transactions nest; `work` cannot be asynchronous. */
  transaction<T>(work: () => T): T {
    return this.#db.transaction(work);
  }

  /** Waits for the chain's head to reach the keychain. Call it before closing. Never rejects. */
  flush(): Promise<void> {
    return this.audit.flush();
  }

  /** A consistent copy in a new file, under a key of its own. */
  async copyTo(to: string, newKey: Buffer, run: FileJobRunner): Promise<void> {
    if (!this.#keys) throw new Error(t`This practice run keeps nothing, so there is nothing to back up.`);
    await run({ kind: 'copy', file: this.#file, key: this.#keys.key, to, newKey });
  }

  /** For restoring: keys for another store that this one's passphrase opens, since the passphrase is not kept. */
  keysUnderSamePassphrase(): Keys | undefined {
    return this.#keys?.sealed && { ...this.#keys, storeId: randomUUID() };
  }

  [Symbol.dispose](): void {
    this.#db.close();
  }
}
