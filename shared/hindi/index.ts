import { conversation } from './conversation.ts';

/** Model-written, and not yet read by a native speaker. Each key is an English sentence that is given to `t`. */
export const HINDI: ReadonlyMap<string, string> = new Map([conversation].flatMap((area) => Object.entries(area)));
