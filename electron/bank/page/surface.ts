import type { Page } from 'playwright-core';
import type { Locks } from '../../payment/kernel.ts';
import type { Downloads } from './downloads.ts';
import type { Traffic } from './traffic.ts';

/** The embedded view, as the parts that do not know Electron see it. */
export interface BankSurface {
  readonly locks: Locks;
  readonly traffic: Traffic;
  readonly downloads: Downloads;
  /** Aborts when the last tab dies. The view is then rebuilt at the site's address, with a new signal. */
  readonly alive: AbortSignal;
  /** The ids of the tabs, with the one in front last. */
  readonly tabs: number[];
  /** How many tabs a task has opened. One that the user opened, or signed in at, is a window of theirs and not counted. */
  readonly popUps: number;
  /** The front tab shows the browser's own error page, or has never loaded anything. */
  readonly showsNoPage: boolean;
  /** The front tab's page. While that tab is on its way to an origin that the user is being asked about, this waits. */
  page(): Promise<Page>;
  /** Whether the origin is one of the site's. */
  allows(origin: string): boolean;
  showTab(id: number): void;
  /** The last tab is never closed. */
  closeTab(id: number): void;
  /** Closes the foremost of the `popUps`, if there is one. */
  closePopUp(): void;
  /** Makes the present pop-ups the user's, so that no task closes them. */
  keepPopUps(): void;
  /** Gives up on any navigation that is waiting for the user to allow its origin. */
  dropHeld(): void;
  stopLoading(): void;
  /** Closes every tab but the first, and loads the address there. Resolves when the load ends, however it ends. */
  load(url: string): Promise<void>;
  /** Lets the next reading see click handlers that no attribute or style gives away. */
  flagListeners(): Promise<void>;
  /** So that Back cannot reach a page that commits. */
  forgetHistory(): void;
  /** Closes the box that Electron draws for a page's dialog, which outlives an answer given over CDP. */
  closeDialogBox(): void;
}
