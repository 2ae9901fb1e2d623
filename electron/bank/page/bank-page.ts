import type { ElementHandle } from 'playwright-core';
import { anyOf, unlessAborted } from '../../../shared/abort.ts';
import { t } from '../../../shared/language.ts';
import { plainText } from '../../../shared/text.ts';
import type { PageAction, Key } from '../../payment/action-lock.ts';
import { looksLikeCommit } from '../find/commits.ts';
import { isMenuLink } from '../find/menu-links.ts';
import { signInForm } from '../find/page-kinds.ts';
import type { PageMeaning } from '../find/vocabulary.ts';
import type { SiteKnowledge } from '../profiles/knowledge.ts';
import { shippedTrust } from '../profiles/shipped.ts';
import { locate, looksIn, markOf, type Mark } from '../profiles/site-profile.ts';
import type { TaughtReadings } from '../read/taught/taught.ts';
import { Attachment } from './attachment.ts';
import {
  captionOf,
  type Option,
  type PageDialog,
  type PageElement,
  type PageState,
  type PagePoint,
} from './page-state.ts';
import { QUIET_MS, type Perception } from './perception.ts';
import type { Screenshot } from './screenshot.ts';
import type { BankSurface } from './surface.ts';
import { PageTrouble, SignedOut, ActionRefused, BankDown, ControlUnusable } from './trouble.ts';
import { until } from './waiting.ts';

const ANSWER_MS = 30_000;
const ACTION_MS = 8000;
/** How long a control gets to become usable. An approved press gets the longer time, since it is never tried again. */
const CONTROL_MS = 5000;
/** A search rests the pointer on many things, and cannot wait long for one that is covered. */
const HOVER_MS = 2000;
/** A page that still shows a spinner this long after its requests ended is read as it is. */
const BUSY_MS = 8000;
/** Steps that follow each other with nothing done in between share a reading for this long. */
const FRESH_MS = 25;
const MAX_DIALOGS = 5;
/** Playwright still waits for the page that a click opens, which a bank may never send. Waiting is `settled`'s job. */
const RETURN_AT_ONCE = { noWaitAfter: true };

/** Asks the user which of these links, if any, leads to the page. One that is `imported` is a stranger's choice. */
export type LinkGuide = (page: PageMeaning, links: PageElement[], imported?: true) => Promise<PageElement | undefined>;

/** Reads and drives the bank's page until `signal` aborts. Every action goes through the action lock. */
export class BankPage {
  readonly signal: AbortSignal;
  readonly knowledge: SiteKnowledge;
  /** Absent where there is nobody to ask. */
  readonly guide: LinkGuide | undefined;
  /** How the last action found its element, if its id had gone. */
  foundAgainBy: string | undefined;
  /** How many searches for a page have run out of time. */
  failedSearches = 0;
  /** The routes to the bank's records that the user has taught. */
  taught: TaughtReadings = {};
  readonly #surface: BankSurface;
  readonly #recalled = new Set<string>();
  /** The last time that the page was found settled. */
  #calm: { stirs: number; at: number; state: PageState | undefined } | undefined;
  #shownToModel: PageState | undefined;
  #hovering = false;

  constructor(surface: BankSurface, knowledge: SiteKnowledge, signal: AbortSignal, guide?: LinkGuide) {
    this.#surface = surface;
    this.knowledge = knowledge;
    this.guide = guide;
    this.signal = anyOf(signal, surface.alive);
  }

  /** The page as it is this instant. A glance has its controls but no text or values. */
  async read(depth: 'read' | 'glance' = 'read'): Promise<PageState> {
    const looks = [...this.#recalled, ...looksIn(this.knowledge.profileAfter(true))];
    const state = await until(
      async () => {
        const attachment = await this.#attachment();
        // A shipped profile names its site's controls.
        const flagged = depth === 'read' && !this.knowledge.shipped ? this.#surface.flagListeners() : Promise.resolve();
        const state = await this.#bounded(
          attachment,
          flagged.then(() => attachment.perception.read(depth, looks)),
        );
        const { dialog, page } = attachment;
        if (!dialog) return state;
        const open = { kind: dialog.type() as PageDialog['kind'], message: plainText(dialog.message()) };
        return { url: page.url(), dialog: open, application: '', busy: false, elements: [], text: [], tables: [] };
      },
      { timeoutMs: ANSWER_MS, everyMs: 15, signal: this.signal },
    );
    if (!state) throw new BankDown(t`the bank’s page is not responding`);
    if (!state.dialog) this.#surface.locks.pageRead(shippedTrust(state));
    this.knowledge.noteSite(state);
    for (const element of state.elements)
      if (element.href !== '' && !this.#isOwn(URL.parse(element.href)?.origin ?? '', state)) element.elsewhere = true;
    return state;
  }

  /** The page once it has fetched and drawn what the last action asked for. */
  async settled(depth: 'read' | 'glance' = 'read'): Promise<PageState> {
    const { traffic } = this.#surface;
    const actedAt = this.#calm?.stirs === traffic.stirs ? 0 : performance.now();
    let busySince: number | undefined;
    const state = await until(
      async () => {
        const attachment = await this.#attachment();
        if (attachment.dialog) return this.read();
        if (!traffic.idle) return undefined;
        const calm = this.#calm?.stirs === traffic.stirs ? this.#calm : undefined;
        if (depth === 'read' && calm?.state && performance.now() - calm.at < FRESH_MS) return calm.state;
        await this.#bounded(attachment, attachment.perception.quiet(Math.max(actedAt, traffic.answeredAt)));
        const readAt = performance.now();
        const state = this.#surface.traffic.idle ? await this.read(depth) : undefined;
        if (!state || !this.#surface.traffic.idle) return undefined;
        if (state.busy && !attachment.everBusy.has(state.url)) {
          busySince ??= Date.now();
          if (Date.now() - busySince <= BUSY_MS) return undefined;
          attachment.everBusy.add(state.url);
        }
        // A response may have arrived meanwhile, and the page needs time to draw it.
        const isWhole = readAt - traffic.answeredAt >= QUIET_MS && depth === 'read' && !state.dialog;
        this.#calm = { stirs: traffic.stirs, at: performance.now(), state: isWhole ? state : undefined };
        return state;
      },
      { timeoutMs: ANSWER_MS, everyMs: 10, signal: this.signal },
    );
    if (!state) throw new BankDown(t`the bank’s site took too long to answer`);
    return state;
  }

  /** The settled page, where no dialog or sign-in is expected: a dialog is declined, and a sign-in page throws. */
  async look(): Promise<PageState> {
    for (let dialogs = 0; dialogs < MAX_DIALOGS; dialogs++) {
      const state = await this.settled();
      if (signInForm(state)) throw new SignedOut();
      if (!state.dialog) return state;
      await this.answerDialog(false);
    }
    throw new PageTrouble(t`the bank’s page keeps opening message boxes`);
  }

  /** Looks until `find` gives something; undefined if it has not in time. */
  waitFor<T>(find: (state: PageState) => T | undefined | false, timeoutMs: number): Promise<T | undefined> {
    return until(async () => find(await this.look()), { timeoutMs, everyMs: 50, signal: this.signal });
  }

  /** Has later readings list the bare icons among these marks, as they do those in the site's profile. */
  recall(marks: Mark[]): void {
    this.#calm = undefined;
    for (const look of looksIn(marks)) this.#recalled.add(look);
  }

  /** The view with all that is private painted over. Undefined whenever that cannot be made sure of. */
  async picture(): Promise<Screenshot | undefined> {
    const attachment = await this.#attachment();
    if (attachment.dialog) return undefined;
    await this.#bounded(attachment, this.#surface.flagListeners());
    return this.#bounded(attachment, attachment.sight.picture());
  }

  /** The control at a point given in fractions of the view. A bare icon there is listed as a button from then on. */
  async elementAt(point: PagePoint): Promise<PageElement | undefined> {
    const attachment = await this.#attachment();
    this.#calm = undefined;
    return attachment.dialog ? undefined : this.#bounded(attachment, attachment.sight.elementAt(point));
  }

  /** Scrolls by most of a screen. False if there is no further to go. */
  async scroll(direction: 'up' | 'down'): Promise<boolean> {
    const attachment = await this.#attachment();
    this.#calm = undefined;
    return !attachment.dialog && (await this.#bounded(attachment, attachment.sight.scroll(direction))) === true;
  }

  /** Whether a message box of the page's own is open. It answers even while the page hangs. */
  async showsDialog(): Promise<boolean> {
    return (await this.#attachment().catch(() => undefined))?.dialog !== undefined;
  }

  /** Whether the bank failed a request since the last action. */
  get failed(): boolean {
    return this.#surface.traffic.failure !== undefined;
  }

  /** The origin of the frame that holds the element. */
  async originOf(element: PageElement): Promise<string> {
    return (await this.#attachment()).perception.originOf(element);
  }

  /** Throws unless a click on the element would land on it. Nothing is pressed. */
  async aimAt(element: PageElement): Promise<void> {
    if (!(await this.#on(element, 'face', (handle, options) => handle.click({ ...options, trial: true }))))
      throw gone(element);
  }

  /** Until this is disposed, clicks are a model's choice on `page`, and any but a menu link needs an approval. */
  underModel(page: PageState): Disposable {
    this.#shownToModel = page;
    return { [Symbol.dispose]: () => void (this.#shownToModel = undefined) };
  }

  /** Outlines the elements and the blocks of text, until it is called again. */
  async highlight(elements: PageElement[], texts: string[] = []): Promise<void> {
    const attachment = await this.#attachment();
    await this.#bounded(attachment, attachment.perception.highlight(elements, texts));
  }

  /** Has the field count as a secret's from now on, so that no reading holds what is typed in it. */
  async conceal(field: PageElement): Promise<void> {
    const attachment = await this.#attachment();
    this.#calm = undefined;
    await this.#bounded(attachment, attachment.perception.conceal(field));
  }

  /** Whether a form that could pay is on the page. */
  get armed(): boolean {
    return this.#surface.locks.armed;
  }

  /** Notes that this is the page of accounts, which may be safe to load again. */
  noteHome(state: PageState): void {
    this.knowledge.noteHome(state, this.#surface.traffic.isPlainPage(state.url));
  }

  /**
   * One click, never repeated. With `knownHarmless` the control's words are not checked for signs of paying, but an
   * armed page still refuses it.
   */
  async press(element: PageElement, { knownHarmless = false } = {}): Promise<void> {
    if (this.#hovering && !element.inMenu) await this.moveAway();
    const { point, box } = element;
    const position = point && { x: point.x * box.width, y: point.y * box.height };
    const shown = this.#shownToModel;
    const click = (control: PageElement): PageAction => ({
      kind: 'click',
      control,
      suspect: (!knownHarmless && looksLikeCommit(control)) || (shown !== undefined && !isMenuLink(control, shown)),
    });
    return this.#act(element, click, 'face', (handle, options) =>
      handle.click({ ...options, ...RETURN_AT_ONCE, position }),
    );
  }

  /** Rests the pointer on the element, which opens a menu that opens that way. */
  hover(element: PageElement): Promise<void> {
    const pointing = (control: PageElement): PageAction => ({ kind: 'click', control, suspect: false });
    this.#hovering = element.inMenu;
    return this.#act({ ...element, href: '' }, pointing, 'face', (handle, options) =>
      handle.hover({ ...options, timeout: HOVER_MS }),
    );
  }

  /** Takes the pointer off the menu, so that a fly-out does not stay over the page. */
  async moveAway(): Promise<void> {
    const attachment = await this.#attachment();
    const { page } = attachment;
    this.#calm = undefined;
    this.#hovering = false;
    const move = async (): Promise<void> => {
      const [x = 0, y = 0] = await page.evaluate<number[]>('[innerWidth, innerHeight]');
      await page.mouse.move(x - 24, y - 24);
    };
    await this.#bounded(attachment, move());
  }

  /** Whether the page came from the bank as a document, with nothing sent for it. If not, a script may have drawn it. */
  wasLoaded({ url }: PageState): boolean {
    return this.#surface.traffic.isPlainPage(url);
  }

  /** Goes back to `from`, the page that a link has just left, if that was loaded with nothing sent to it. */
  async backTo(from: PageState): Promise<void> {
    const { traffic, locks } = this.#surface;
    if (locks.armed || !this.wasLoaded(from)) return;
    traffic.acted();
    const attachment = await this.#attachment();
    await this.#bounded(attachment, attachment.page.goBack({ waitUntil: 'commit' }));
  }

  /** A history or a card may open in a window of its own, which has none of the bank's menus. */
  closePopUps(): void {
    for (let left = this.#surface.popUps; left > 0; left--) this.closePopUp();
  }

  /** Closes the window in front, if it is a pop-up. Returns whether it was. */
  closePopUp(): boolean {
    if (this.#surface.popUps === 0) return false;
    this.#calm = undefined;
    this.#surface.closePopUp();
    return true;
  }

  key(element: PageElement, key: Key): Promise<void> {
    return this.#act(
      element,
      (control) => ({ kind: 'key', control, key }),
      'element',
      (handle, options) => handle.press(key, { ...options, ...RETURN_AT_ONCE }),
    );
  }

  /**
   * Blocks the page's requests for one press or Esc, until disposed. Undefined if the kernel does not allow that now.
   */
  shutWire(by: 'declining' | 'ok'): Disposable | undefined {
    return this.#surface.locks.shut(by);
  }

  async escape(): Promise<void> {
    this.#permit({ kind: 'escape' }, 'Esc');
    this.#surface.traffic.acted();
    const attachment = await this.#attachment();
    await this.#bounded(attachment, attachment.page.keyboard.press('Escape'));
  }

  select(element: PageElement, option: Option): Promise<void> {
    const { value, label } = option;
    const unique = element.options.filter((other) => other.value === value).length === 1;
    const choose = (control: PageElement): PageAction => ({ kind: 'click', control, suspect: true });
    return this.#act(element, choose, 'element', (handle, options) =>
      handle.selectOption(unique ? { value } : { label }, options),
    );
  }

  /**
   * Replaces the field's text and leaves the field, as a person moving on would. `keys` types it key by key; so does
   * `suggest`, which stays in the field to see what it offers.
   */
  type(element: PageElement, text: string, how: 'paste' | 'keys' | 'suggest' = 'paste'): Promise<void> {
    const typing = (): PageAction => ({ kind: 'type', text });
    return this.#act(element, typing, 'element', async (handle, options) => {
      await handle.fill(how === 'paste' ? text : '', options);
      if (how !== 'paste') await (await this.#attachment()).page.keyboard.type(text);
      if (how === 'suggest') return;
      await handle
        .evaluate((field: HTMLElement) => {
          field.dispatchEvent(new KeyboardEvent('keyup', { bubbles: true })); // some forms check their fields only then
          field.blur();
        })
        .catch(() => undefined); // it may have navigated
    });
  }

  /** Waits for the user to click something, and intercepts the click. Undefined if they have not clicked in time. */
  awaitPointing(timeoutMs: number, onReady: () => void): Promise<PageElement | undefined> {
    return this.#pointing('control', timeoutMs, onReady, (perception, click) => perception.pointedAt(click));
  }

  /** Likewise for text. Gives the page, in which the block that they clicked is marked as `pointed`. */
  awaitPointingAtText(timeoutMs: number, onReady: () => void): Promise<PageState | undefined> {
    return this.#pointing('text', timeoutMs, onReady, (perception) => perception.read('read'));
  }

  async answerDialog(accept: boolean): Promise<void> {
    const attachment = await this.#attachment();
    const { dialog } = attachment;
    this.#permit({ kind: 'dialog', accept }, 'OK');
    this.#surface.traffic.acted();
    attachment.dialog = undefined;
    await (accept ? dialog?.accept() : dialog?.dismiss())?.catch(() => undefined); // the user may have answered first
    this.#surface.closeDialogBox();
  }

  /** Opens an address afresh. An armed form must have been abandoned first. */
  async load(url: string): Promise<void> {
    this.#surface.closeDialogBox();
    this.#surface.traffic.clear();
    this.#surface.traffic.acted();
    await unlessAborted(this.#surface.load(url), anyOf(this.signal, AbortSignal.timeout(ANSWER_MS))).catch(() => {
      this.signal.throwIfAborted();
      throw new BankDown(t`the bank’s site took too long to answer`);
    });
  }

  async #pointing<T>(
    what: 'control' | 'text',
    timeoutMs: number,
    onReady: () => void,
    read: (perception: Perception, click: { id: string; point: PagePoint }) => Promise<T>,
  ): Promise<T | undefined> {
    const attachment = await this.#attachment();
    const { perception } = attachment;
    try {
      await this.#bounded(attachment, perception.pointing(what));
      onReady();
      const click = await until(async () => (await this.#bounded(attachment, perception.pointing(what))) ?? undefined, {
        timeoutMs,
        everyMs: 100,
        signal: this.signal,
      });
      return click && (await this.#bounded(attachment, read(perception, click)));
    } finally {
      await unlessAborted(perception.pointing(false), AbortSignal.timeout(ACTION_MS)).catch(() => undefined); // the page may have gone
    }
  }

  #isOwn(origin: string, state: PageState): boolean {
    return origin === URL.parse(state.url)?.origin || this.#surface.allows(origin);
  }

  async #attachment(): Promise<Attachment> {
    try {
      return Attachment.to(await unlessAborted(this.#surface.page(), this.signal));
    } catch (cause) {
      this.signal.throwIfAborted();
      throw new BankDown(t`the bank’s page could not be opened`, { cause });
    }
  }

  /** Undefined if a dialog, a navigation or a hang got in the way. */
  async #bounded<T>(attachment: Attachment, work: Promise<T>): Promise<T | undefined> {
    const limit = anyOf(this.signal, attachment.undisturbed, AbortSignal.timeout(ACTION_MS));
    return unlessAborted(work, limit).catch(() => {
      this.signal.throwIfAborted();
      return undefined;
    });
  }

  #permit(action: PageAction, caption: string): void {
    const denial = this.#surface.locks.permit(action);
    if (denial === 'no-task') throw new ActionRefused(t`No task has the bank.`);
    if (denial === 'control-character') throw new ActionRefused(t`I may not type a control character.`);
    if (denial) throw new ActionRefused(t`I may not press “${caption}” without your approval.`);
  }

  async #act(
    element: PageElement,
    on: (element: PageElement) => PageAction,
    part: Part,
    perform: Perform,
  ): Promise<void> {
    const { locks, traffic } = this.#surface;
    this.signal.throwIfAborted();
    this.#permit(on(element), captionOf(element));
    traffic.acted(element.inMenu || /^https?:[^#]*$/.test(element.href) ? element.href : undefined);
    if (element.href !== '' && !locks.inStep && (await this.#clickAt(element))) return;
    if (await this.#on(element, part, perform)) return;

    // The page may have redrawn the element under a new id, so look for it again. This is never done for an approved
    // press.
    const again = locks.inStep ? undefined : locate(markOf(element), (await this.settled()).elements, element.box);
    this.#calm = undefined;
    if (!again || locks.permit(on(again.element)) || !(await this.#on(again.element, part, perform)))
      throw gone(element);
    this.foundAgainBy = again.by;
  }

  /** Spares a page that is only passed through the cost of loading Playwright's script. False if nothing was clicked. */
  async #clickAt(element: PageElement): Promise<boolean> {
    const attachment = await this.#attachment();
    const point = await this.#bounded(attachment, attachment.perception.aim(element));
    if (point) await this.#bounded(attachment, attachment.page.mouse.click(point.x, point.y));
    return point !== undefined;
  }

  /** False, with nothing done, if the element has gone. */
  async #on(element: PageElement, part: Part, perform: Perform): Promise<boolean> {
    const attachment = await this.#attachment();
    const handle = await this.#bounded(attachment, attachment.perception.grasp(element, part));
    if (!handle) return false;
    const { undisturbed } = attachment;
    const signal = anyOf(this.signal, undisturbed);
    try {
      const timeout = this.#surface.locks.inStep ? ACTION_MS : CONTROL_MS;
      await unlessAborted(perform(handle, { timeout, signal }), signal);
    } catch (cause) {
      this.signal.throwIfAborted();
      // An action that opens a dialog has landed, though it does not return until the dialog is answered.
      if (!undisturbed.aborted) throw new ControlUnusable(t`“${captionOf(element)}” could not be used`, { cause });
    } finally {
      handle.dispose().catch(() => undefined);
    }
    return true;
  }
}

function gone(element: PageElement): PageTrouble {
  return new PageTrouble(t`“${captionOf(element)}” is no longer on the page`);
}

type Part = 'element' | 'face';
type Perform = (handle: ElementHandle, options: { timeout: number; signal: AbortSignal }) => Promise<unknown>;
