// What the window is shown of a bank's profile before it is exported or imported.
import type { LearnedItem } from './sites.ts';

export const MAX_PROFILE_BYTES = 512 * 1024;

/** All that a profile's file holds, in words. */
export interface ProfileContents {
  ways: LearnedItem[];
  /** `replaces` says what of the user's own would give way to it. */
  recipes: { name: string; steps: string[]; replaces?: string }[];
}

export interface ShownProfile extends ProfileContents {
  /** The file itself. */
  text: string;
}

export interface ExportPreview extends ShownProfile {
  /** Words that may be the bank's or may be names. Each is left out unless the user allows it. */
  doubtful: string[];
  /** How many errands could not be shared, having no name left or the same name as another. */
  leftOut: number;
  /** How many steps are left with no words by which to find their control. */
  nameless: number;
}
