import { bankText } from '../../../shared/banks/bank-text.ts';
import {
  IDLE_ASSISTANT,
  type AppState,
  type AssistantState,
  type PracticeOnly,
} from '../../../shared/app/app-state.ts';
import { t } from '../../../shared/language.ts';
import type { ZoomStep } from '../../../shared/app/settings.ts';
import { PRACTICE_SITE_ID, type Mode, type Site } from '../../../shared/banks/sites.ts';
import type { Assistant } from '../../assistant/assistant.ts';
import { SerialRunner } from '../../store/serial-runner.ts';
import type { Store } from '../../store/store.ts';
import type { BankRequest } from '../../tasks/queue/bank-choice.ts';
import { BankRecipes } from './bank-recipes.ts';
import type { Box } from '../windows/geometry.ts';
import type { BankToOpen, OpenBank } from './open-bank.ts';
import { ProfileSharing } from './profile-sharing.ts';
import { keepsNothing } from '../lifecycle/runtime-support.ts';
import { SavedSignIns } from './saved-sign-ins.ts';
import { SiteList } from './site-list.ts';

const NO_TABS = { tabs: [], tooManyTabs: false, hasKeyboard: false, zoom: { percent: 100, fitted: true } };

export interface BanksOptions {
  openBank: (bank: BankToOpen) => OpenBank;
  /** Starts the built-in bank if need be. */
  practiceUrl: () => Promise<string>;
  /** Why this runtime opens practice sites only, if it does. */
  runtimeLimit: () => PracticeOnly | null;
  onChange: () => void;
  onError: (error: unknown) => void;
}

/** An open store's banks, of which one is open at a time. */
export class Banks implements AsyncDisposable {
  readonly sites: SiteList;
  readonly recipes: BankRecipes;
  readonly sharing: ProfileSharing;
  readonly signIns: SavedSignIns;
  readonly #store: Store;
  readonly #options: BanksOptions;
  readonly #turns = new SerialRunner();
  #site: Site;
  #open: OpenBank | undefined;
  /** Why the current bank is not open, unless it is merely on its way. */
  #problem: string | null = null;
  #bounds: Box | null = null;
  #openings = 0;
  #disposed = false;

  constructor(store: Store, options: BanksOptions) {
    this.#store = store;
    this.#options = options;
    this.sites = new SiteList(store);
    this.recipes = new BankRecipes(store, this.sites);
    this.sharing = new ProfileSharing(store, this.sites);
    this.signIns = new SavedSignIns(store, this.sites);
    this.#site = this.sites.remembered();
  }

  get site(): Site {
    return this.#site;
  }

  get mode(): Mode {
    return this.#site.mode;
  }

  get assistant(): Assistant {
    if (!this.#open) throw new Error(this.#problem ?? t`The bank is still opening. Try again in a moment.`);
    return this.#open.assistant;
  }

  /** For commands from outside. There is none until a bank is open. */
  get remote(): Assistant['remote'] | undefined {
    return this.#open?.assistant.remote;
  }

  get bankForSchedules(): Assistant['bankForSchedules'] | undefined {
    return this.#open?.assistant.bankForSchedules;
  }

  get working(): boolean {
    return this.#open?.assistant.working ?? false;
  }

  get clicking(): boolean {
    return this.#open?.assistant.clicking ?? false;
  }

  get state(): Pick<AppState, 'sites' | 'bank' | 'assistant'> {
    const problem = this.#problem;
    const unopened = { origin: new URL(this.#site.url).origin, problem, blockedOrigin: null, ...NO_TABS };
    return {
      sites: {
        all: this.sites.all(),
        currentId: this.#site.id,
        savedSignIns: this.signIns.siteIds,
        practiceOnly: this.#practiceOnly(),
        setUps: this.sites.setUps(),
        openings: this.#openings,
      },
      bank: this.#open?.view.state ?? { ...unopened, status: problem === null ? 'loading' : 'failed' },
      assistant: this.#open?.assistant.state ?? this.#idleAssistant(),
    };
  }

  /** Opens the site that the app was started with, or else the remembered one, or else the practice bank. */
  start(requested: Site | undefined): Promise<void> {
    void this.signIns.refresh().then(this.#options.onChange);
    return this.#inTurn(async () => {
      try {
        await (requested ? this.#visit(requested) : this.#switchTo(this.#site));
      } catch (error) {
        const wanted = requested ?? this.#site;
        await this.#switchTo(this.sites.get(PRACTICE_SITE_ID));
        this.#explainNotOpened(wanted, error);
      }
    });
  }

  /** For a second launch, which has gone by now: a refusal is told in the conversation. */
  visit(site: Site): Promise<void> {
    return this.#inTurn(() => this.#visit(site).catch((error: unknown) => this.#explainNotOpened(site, error)));
  }

  add(site: Site): void {
    this.#refuseIfBarred(site);
    this.sites.add(site);
  }

  open(siteId: string): Promise<void> {
    return this.#inTurn(() => this.#turnTo(siteId));
  }

  /** A bank that is in the list already keeps its name, and all that the user has allowed it. */
  connect(site: Site): Promise<void> {
    return this.#inTurn(async () => {
      const known = this.sites.find(site.id) ?? this.sites.all().find(({ url }) => url === site.url);
      if (known?.id !== this.#site.id) this.refuseIfBusy(t`FinPilot cannot switch banks in the middle of a task.`);
      if (!known) this.add(site);
      await this.#setUp((known ?? site).id);
    });
  }

  setUp(siteId: string): Promise<void> {
    return this.#inTurn(() => this.#setUp(siteId));
  }

  remove(siteId: string): Promise<void> {
    return this.#inTurn(async () => {
      const site = this.sites.removable(siteId);
      this.refuseIfBusy(t`FinPilot cannot remove a bank in the middle of a task.`);
      if (siteId === this.#site.id) await this.#switchTo(this.sites.get(PRACTICE_SITE_ID));
      await this.signIns.forget(site);
      this.sites.remove(siteId);
    });
  }

  rename(siteId: string, name: string): void {
    this.sites.rename(siteId, name);
    if (siteId === this.#site.id) this.#siteChanged();
  }

  forgetLearned(siteId: string): void {
    // A running task would write back what it has read.
    if (siteId === this.#site.id)
      this.refuseIfBusy(t`FinPilot cannot forget what it has learned in the middle of a task.`);
    this.sites.forgetLearned(siteId);
  }

  setPayments(siteId: string, on: boolean): void {
    this.sites.setPayments(siteId, on);
    if (siteId === this.#site.id) this.#siteChanged();
  }

  answerBlockedOrigin(origin: string, allow: boolean): void {
    const view = this.#open?.view;
    // The page may have asked for another since the question was drawn, and the user has not seen that one.
    if (view?.state.blockedOrigin !== origin) throw new Error(t`The bank’s page is no longer asking for that address.`);
    if (allow) {
      this.sites.allowOrigin(this.#site.id, origin);
      this.#siteChanged();
    }
    view.originAnswered(origin);
  }

  showTab(tabId: number): void {
    this.#viewForUser()?.showTab(tabId);
  }

  closeTab(tabId: number): void {
    this.#viewForUser()?.closeTab(tabId);
  }

  zoom(step: ZoomStep): void {
    this.#open?.view.zoom(step);
  }

  focus(): void {
    this.#open?.view.focus();
  }

  place(bounds: Box | null): void {
    this.#bounds = bounds;
    this.#open?.view.place(bounds);
  }

  /** Also the way back from a failure: it first starts, or finds again, a bank that is not there. */
  goHome(): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#open && !(await this.#hasMoved())) this.#open.assistant.goHome();
      else await this.#reopen(this.#site);
    });
  }

  /** The built-in bank died and did not come back where it was. */
  followPracticeBank(): Promise<void> {
    return this.#inTurn(async () => {
      if (await this.#hasMoved()) await this.#reopen(this.#site);
    });
  }

  refuseIfBusy(refusal: string): void {
    if (this.#open?.assistant.busy) {
      throw new Error(t`${refusal} Let it finish, or stop it, then try again.`);
    }
  }

  [Symbol.asyncDispose](): Promise<void> {
    this.#disposed = true;
    return this.#turns.run(() => this.#close());
  }

  #inTurn(job: () => Promise<void>): Promise<void> {
    return this.#turns
      .run(() => (this.#disposed ? Promise.reject(new Error(t`The data was closed meanwhile. Try again.`)) : job()))
      .finally(this.#options.onChange);
  }

  #continueAt(siteId: string, requests: BankRequest[]): Promise<void> {
    return this.#inTurn(async () => {
      await this.#switchTo(this.sites.get(siteId));
      this.assistant.take(requests);
    });
  }

  async #turnTo(siteId: string): Promise<void> {
    if (siteId !== this.#site.id || !this.#open) await this.#switchTo(this.sites.get(siteId));
    this.#openings += 1;
  }

  async #setUp(siteId: string): Promise<void> {
    await this.#turnTo(siteId);
    this.assistant.shortcuts.setUp({ pressed: true });
  }

  async #visit(site: Site): Promise<void> {
    this.#openings += 1;
    if (this.#open && site.url === this.#site.url) return;
    this.#refuseIfBarred(site);
    this.refuseIfBusy(t`FinPilot cannot switch banks in the middle of a task.`);
    this.sites.addOrUpdate(site);
    await this.#switchTo(this.sites.get(site.id));
  }

  async #switchTo(site: Site): Promise<void> {
    this.#refuseIfBarred(site);
    this.refuseIfBusy(t`FinPilot cannot switch banks in the middle of a task.`);
    this.sites.remember(site);
    await this.#reopen(site);
  }

  /** A failure is shown in the bank view's place, so that History and Settings can still be reached. */
  async #reopen(site: Site): Promise<void> {
    await this.#close();
    this.#site = site;
    this.#problem = null;
    try {
      if (site.id === PRACTICE_SITE_ID) this.sites.practiceUrl = await this.#options.practiceUrl();
      this.#site = this.sites.get(site.id);
      this.#open = this.#options.openBank({
        store: this.#store,
        site: () => this.#site,
        banks: {
          all: () => this.sites.all(),
          continueAt: (siteId, requests) => this.#continueAt(siteId, requests),
        },
        practiceOnly: () => this.#practiceOnly(),
        signIn: (origin) => this.signIns.forPage(this.#site, origin),
      });
      this.#open.view.place(this.#bounds);
    } catch (error) {
      this.#options.onError(error);
      this.#problem = reasonOf(error);
    }
  }

  async #close(): Promise<void> {
    const open = this.#open;
    this.#open = undefined;
    await open?.[Symbol.asyncDispose]().then(undefined, this.#options.onError);
  }

  async #hasMoved(): Promise<boolean> {
    if (this.#site.id !== PRACTICE_SITE_ID) return false;
    return (await this.#options.practiceUrl().catch(() => undefined)) !== this.#site.url;
  }

  #siteChanged(): void {
    this.#site = this.sites.get(this.#site.id);
  }

  /** A task reads whichever tab is in front, so the tabs stay as they are while it drives or has a form filled. */
  #viewForUser(): OpenBank['view'] | undefined {
    const { view, assistant } = this.#open ?? {};
    const { driver, current } = assistant?.state ?? {};
    if (driver === 'finpilot' || (current && driver !== 'taken-over' && view?.locks.armed))
      throw new Error(t`A task is using this tab. Let it finish, or take over first.`);
    return view;
  }

  #practiceOnly(): PracticeOnly | null {
    const runtime = this.#options.runtimeLimit();
    if (this.#store.protectedBy !== 'nothing') return runtime;
    const run = keepsNothing();
    return runtime ? { why: runtime.why, steps: [...runtime.steps, ...run.steps.slice(-1)] } : run;
  }

  #refuseIfBarred(site: Site): void {
    const limit = site.mode === 'real' ? this.#practiceOnly() : null;
    if (limit) throw new Error(`${limit.why} ${t`Settings has the steps to a copy that opens real ones.`}`);
  }

  #explainNotOpened(site: Site, error: unknown): void {
    const text = t`I did not open ${bankText(site.name)}. ${reasonOf(error)}`;
    this.#store.messages.add({ mode: this.mode, role: 'assistant', tone: 'warning', text });
  }

  #idleAssistant(): AssistantState {
    return {
      ...IDLE_ASSISTANT,
      messages: this.#store.messages.latest(this.mode, 200),
      activity: this.#store.audit.latest(this.mode, 100),
    };
  }
}

function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
