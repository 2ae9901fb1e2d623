import type { FieldMeaning } from '../../bank/find/vocabulary.ts';
import type { Attempt } from '../../payment/attempt.ts';

/** Options for one pass through a workflow. They change only between passes, when a `StartOver` asks for it. */
export interface Approach {
  /** Fields that the page sends as they are typed, which are typed only after approval. */
  readonly deferred: readonly FieldMeaning[];
  /** The bank wanted a field that it does not mark as needed. */
  readonly fillsEveryField: boolean;
  /** False once the bank has refused an answer that was remembered from an earlier time. */
  readonly reusesAnswers: boolean;
  /** The bank's form does not show what is due, so its list of bills is read first. */
  readonly readsBills: boolean;
  /** False once a submit that should have led to a review has tried to send the form. */
  readonly previews: boolean;
  /** The account whose history has been asked for by name. */
  readonly historyOf?: string;
  /** The last form that was filled. If the records now show it, it is not paid again. */
  readonly filledBefore?: Attempt;
  /** Tells the user why they are being asked again. */
  readonly askingAgain?: string;
}

export const FIRST_APPROACH: Approach = {
  deferred: [],
  fillsEveryField: false,
  reusesAnswers: true,
  readsBills: false,
  previews: true,
};
