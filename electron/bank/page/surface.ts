import type { Page } from 'playwright-core';
import type { Locks } from '../../payment/kernel.ts';
import type { Downloads } from './downloads.ts';
import type { Traffic } from './traffic.ts';

/** The embedded view, as the parts that do not know Electron see it. */
export interface BankSurface {
  readonly locks: Locks;
  readonly traffic: Traffic;
  readonly downloads: Downloads;
  /** Aborts when the view's process dies. The view is then rebuilt at the site's address, with a new signal. */
  readonly alive: AbortSignal;
  page(): Promise<Page>;
  /** Resolves when the load ends, however it ends. */
  load(url: string): Promise<void>;
  /** Lets the next reading see click handlers that no attribute or style gives away. */
  flagListeners(): Promise<void>;
  /** So that Back cannot reach a page that commits. */
  forgetHistory(): void;
  /** Closes the box that Electron draws for a page's dialog, which outlives an answer given over CDP. */
  closeDialogBox(): void;
}
