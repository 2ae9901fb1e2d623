// What the readers need of the steps that the user showed, which tasks keep and replay.
import type { PageState } from '../../page/page-state.ts';
import type { FigureMark } from './pointed-figures.ts';
import type { ListMark } from './pointed-list.ts';

export const AS_TAUGHT = 'what it learned';

/** Where the steps have led. */
export interface Followed {
  state: PageState;
  /** The account that they chose, and all that they could have chosen. */
  account: string | undefined;
  offered: string[];
}

export interface TaughtReading {
  /** The figures that the user pointed at. If there are none, the page is read in the usual way. */
  figures: FigureMark[];
  list: ListMark | undefined;
  /** Takes the steps, for this account if they offer it. Undefined if they no longer lead anywhere. */
  follow: (account?: string) => Promise<Followed | undefined>;
}

export type TaughtReadings = Partial<Record<'accounts' | 'history' | 'bills', TaughtReading>>;
