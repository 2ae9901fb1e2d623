import { PRACTICE_SITE_ID } from '../../../shared/banks/sites.ts';
import type { BankAccess } from '../../bank/access.ts';
import { otpField, signInForm, signInLink } from '../../bank/find/page-kinds.ts';
import type { BankPage } from '../../bank/page/bank-page.ts';
import { isPressable, type PageState } from '../../bank/page/page-state.ts';
import { ActionRefused, PageTrouble } from '../../bank/page/trouble.ts';
import { until } from '../../bank/page/waiting.ts';
import type { Store } from '../../store/store.ts';

export type SavedSignIn = (origin: string) => Promise<{ username: string; password: string } | undefined>;

/** The site note that says a saved sign-in was tried and not seen to work. Saving one again clears it. */
export const SIGN_IN_TRIED = 'signInTried';

const USER_WAIT_MS = 15 * 60_000;
const ANSWER_MS = 4000;

function isSignedIn(state: PageState): boolean {
  return (state.covered === true || state.elements.some(isPressable)) && !signInForm(state) && !signInLink(state);
}

/** Gets past the bank's sign-in, with a saved one or by waiting for the user. It never guesses and never retries. */
export class SignIn {
  readonly #bank: BankAccess;
  readonly #store: Store;
  readonly #saved: SavedSignIn;

  constructor(bank: BankAccess, store: Store, saved: SavedSignIn) {
    this.#bank = bank;
    this.#store = store;
    this.#saved = saved;
  }

  async hasSaved(): Promise<boolean> {
    return (await this.#saved(new URL(this.#bank.site().url).origin)) !== undefined;
  }

  /** Whether the page is waiting for a sign-in or a code that only the user can give. */
  async isUsersTurn(page: BankPage): Promise<boolean> {
    const state = await page.read('glance');
    if (!signInForm(state) && !signInLink(state)) return otpField(state) !== undefined;
    return !(await this.hasSaved()) || this.#store.siteNotes.get(this.#bank.site().id, SIGN_IN_TRIED) === true;
  }

  /** `refused`: it was tried just now and did not work. */
  async withSaved(page: BankPage): Promise<'signed-in' | 'refused' | 'not-tried' | 'not-needed'> {
    using _windows = this.#bank.signingIn();
    let state = await page.settled('glance');
    const link = signInLink(state);
    if (link) await page.press(link);
    if (link) state = await page.settled('glance');
    const { username, password, button, hasMore } = signInForm(state) ?? {};
    if (!password) return isSignedIn(state) ? 'not-needed' : 'not-tried';

    const { id: siteId, mode } = this.#bank.site();
    // The field's own frame decides, since a page may embed another site's form.
    const saved = await this.#saved(await page.originOf(password));
    if (!saved || !username || !button || hasMore || this.#store.siteNotes.get(siteId, SIGN_IN_TRIED) === true)
      return 'not-tried';

    await page.type(username, saved.username);
    await page.type(password, saved.password);
    // Three failures lock many banks for the day, so the try is on disk first. The practice bank's cannot be wrong.
    const note = (value: boolean): void => {
      if (siteId !== PRACTICE_SITE_ID) this.#store.siteNotes.set({ mode, siteId, key: SIGN_IN_TRIED, value });
    };
    note(true);
    await page.press(button).catch((error: unknown) => {
      if (!(error instanceof ActionRefused)) throw error;
    });
    const past = async (): Promise<PageState | undefined> => {
      const now = await page.settled('glance');
      return signInForm(now)?.password ? undefined : now;
    };
    const after = await until(past, { timeoutMs: ANSWER_MS, everyMs: 50, signal: page.signal });
    if (!after) return 'refused';
    note(false);
    return isSignedIn(after) || !signInForm(after) ? 'signed-in' : 'not-tried';
  }

  /** Waits while the user signs in. It looks only at which controls there are, never at text or values. */
  async byUser(page: BankPage): Promise<boolean> {
    using _windows = this.#bank.signingIn();
    const done = async (): Promise<boolean> => {
      try {
        return isSignedIn(await page.read('glance')) && isSignedIn(await page.settled('glance'));
      } catch (error) {
        if (error instanceof PageTrouble) return false;
        throw error;
      }
    };
    return (await until(done, { timeoutMs: USER_WAIT_MS, everyMs: 150, signal: page.signal })) ?? false;
  }
}
