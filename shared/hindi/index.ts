import { answers } from './answers.ts';
import { browser } from './browser.ts';
import { conversation } from './conversation.ts';
import { faults } from './faults.ts';
import { voice } from './voice.ts';

/** Model-written, and not yet read by a native speaker. Each key is an English sentence that is given to `t`. */
export const HINDI: ReadonlyMap<string, string> = new Map(
  [answers, browser, conversation, voice, faults].flatMap((area) => Object.entries(area)),
);
