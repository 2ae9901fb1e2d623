import type { Currency } from '../../../shared/money.ts';
import type { PageMeaning } from '../find/vocabulary.ts';
import { isField, type PageElement, type PageState } from '../page/page-state.ts';
import { pageCurrency } from '../read/text/currency.ts';
import { shippedProfile } from './shipped.ts';
import { locate, markOf, type Mark, type SiteProfile, type Ways } from './site-profile.ts';

type Finder = 'meaning' | 'model' | 'user' | 'import';

const blank = (): SiteProfile => ({ routes: {}, controls: {} });

function merged(old: SiteProfile, newer: SiteProfile): SiteProfile {
  return {
    routes: { ...old.routes, ...newer.routes },
    controls: { ...old.controls, ...newer.controls },
    currency: newer.currency ?? old.currency,
    readings: { ...old.readings, ...newer.readings },
  };
}

/** What is known about getting around one site: its profile, and what the task in hand has found out. */
export class SiteKnowledge {
  /** A profile that ships with FinPilot has recognised the site. */
  shipped = false;
  readonly #address: () => string;
  #learned = blank();
  /** What the user pointed at. It is used from then on, and kept even if they call the task off. */
  #shown = blank();
  /** What was found by meaning. It counts only once the task has succeeded. */
  #found = blank();
  /** What a model pointed at. It is used for this task, and kept only if that succeeds. */
  #guessed = blank();
  /** A profile imported from another customer. Nothing in it is used until the user has agreed to it. */
  #imported: Ways = blank();
  /** The imported entries that the user has agreed to. They are used for this task, and kept only if it succeeds. */
  #confirmed = blank();
  /** The keys of the imported routes and controls that have been put to them in this task. */
  readonly #offered = new Set<string>();
  #landing: string | undefined;
  #currency: Currency | undefined;
  /** The currency of sums that were not seen to be the account's. */
  #likelyCurrency: Currency | undefined;

  constructor(address: () => string) {
    this.#address = address;
  }

  /** Starts a task from the stored profile. */
  begin(learned: SiteProfile, imported: Ways = blank()): void {
    this.#learned = learned;
    this.#imported = imported;
    this.#confirmed = blank();
    this.#offered.clear();
    this.#shown = blank();
    this.#found = blank();
    this.#guessed = blank();
  }

  /** A step failed, and what the model pointed at may be why. */
  doubtModel(): void {
    this.#guessed = blank();
  }

  isGuess(key: string): boolean {
    return key in this.#guessed.controls && !(key in this.#shown.controls);
  }

  /** The profile to store after a task. */
  profileAfter(succeeded: boolean): SiteProfile {
    return merged(
      merged(this.#learned, succeeded ? [this.#found, this.#confirmed, this.#guessed].reduce(merged) : blank()),
      {
        ...this.#shown,
        currency: this.#currency,
      },
    );
  }

  /** A page that is safe to load. The site's own address may be its sign-in page, which signs the user out at some banks. */
  get home(): string {
    const url = this.#address();
    return this.#landing?.startsWith(`${new URL(url).origin}/`) ? this.#landing : url;
  }

  /** The page of accounts can be loaded again if it was loaded plainly, or a plain link leads to it. */
  noteHome(state: PageState, loadedPlainly: boolean): void {
    if (loadedPlainly || state.elements.some((element) => element.href === state.url)) this.#landing = state.url;
  }

  noteSite(state: PageState): void {
    this.shipped ||= shippedProfile(state) !== undefined;
  }

  /** Whether loading `home` is known not to end the sign-in. */
  survivesLoading(linksLoadPages: boolean): boolean {
    return this.shipped || (linksLoadPages && this.#landing !== undefined);
  }

  /** The currency of the account's own money on this page, or else on the last one that showed any. */
  currency(state?: PageState): Currency {
    const shown = state && pageCurrency(state);
    if (shown?.own) this.#currency = shown.currency;
    else if (shown) this.#likelyCurrency = shown.currency;
    return this.#currency ?? this.#learned.currency ?? this.#likelyCurrency ?? 'INR';
  }

  /** Unlike a route, this holds at once, so that the records are read in one way before a payment and after it. */
  reading(key: string): string | undefined {
    return this.#shown.readings?.[key] ?? this.#found.readings?.[key] ?? this.#learned.readings?.[key];
  }

  noteReading(key: string, answer: string, by: 'meaning' | 'user' = 'meaning'): void {
    const notes = this.#notesBy(by);
    notes.readings = { ...notes.readings, [key]: answer };
  }

  route(state: PageState, page: PageMeaning): Mark[] | null | undefined {
    return (
      this.#shown.routes[page] ??
      this.#guessed.routes[page] ??
      this.#confirmed.routes[page] ??
      shippedProfile(state)?.routes[page] ??
      this.#learned.routes[page]
    );
  }

  /** A link of the menu that is known to open a page, for a site whose words say nothing. */
  knownLink({ elements }: PageState): PageElement | undefined {
    const firsts = Object.values({ ...this.#learned.routes, ...this.#shown.routes }).flatMap(
      (route) => route?.[0] ?? [],
    );
    const links = elements.filter(({ inMenu, submits }) => inMenu && !submits);
    return firsts.map((mark) => locate(mark, links)?.element).find(Boolean);
  }

  mark(state: PageState, key: string): Mark | undefined {
    return (
      this.#shown.controls[key] ??
      this.#guessed.controls[key] ??
      this.#confirmed.controls[key] ??
      shippedProfile(state)?.controls[key] ??
      this.#learned.controls[key]
    );
  }

  /** An imported route to put to the user. Each is given once in a task, as is each imported control. */
  importedRoute(page: PageMeaning): Mark[] | undefined {
    return this.#once(page) ? (this.#imported.routes[page] ?? undefined) : undefined;
  }

  importedControl(key: string): Mark | undefined {
    return this.#once(key) ? this.#imported.controls[key] : undefined;
  }

  /**
   * Whether the page has a field that the user or a model once pointed at as part of this form. An imported field counts
   * only where a link to this very page has `led` here, and is still asked about before it is filled.
   */
  knowsForm(state: PageState, page: PageMeaning, led: boolean): boolean {
    const marks = Object.entries({ ...this.#learned.controls, ...this.#guessed.controls, ...this.#shown.controls });
    return [...marks.filter(([, mark]) => mark.shown), ...(led ? Object.entries(this.#imported.controls) : [])].some(
      ([key, mark]) => key.startsWith(`${page}.`) && locate(mark, state.elements.filter(isField)),
    );
  }

  noteRoute(page: PageMeaning, presses: PageElement[] | null, by: Finder = 'meaning'): void {
    this.#notesBy(by).routes[page] = presses?.map(markOf) ?? null;
  }

  noteControl(key: string, element: PageElement, by: Finder = 'meaning'): void {
    this.#notesBy(by).controls[key] = {
      ...markOf(element),
      shown: by === 'user' || by === 'model' || undefined,
    };
  }

  #once(key: string): boolean {
    const isFirst = !this.#offered.has(key);
    this.#offered.add(key);
    return isFirst;
  }

  #notesBy(finder: Finder): SiteProfile {
    return { meaning: this.#found, model: this.#guessed, user: this.#shown, import: this.#confirmed }[finder];
  }
}
