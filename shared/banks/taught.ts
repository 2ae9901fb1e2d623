// What the window is told of a bank's recipes, and what it may ask to have changed in one.
import { z } from 'zod';

export const MAX_ERRAND_NAME_LENGTH = 120;

export interface TaughtStep {
  text: string;
  removable: boolean;
  /** It puts in the same value every time, and could ask instead. */
  fixed: boolean;
}

export interface Taught {
  id: string;
  name: string;
  by: 'user' | 'import' | 'model';
  /** A built-in workflow keeps its name, and a model's steps hold only for the words that it was given. */
  renamable: boolean;
  /** It was imported, and has not worked here yet. */
  untried: boolean;
  steps: TaughtStep[];
}

const places = z.array(z.number().int().min(0)).max(200);

export const taughtEditSchema = z.object({
  name: z.string().max(2000),
  /** The steps as they were on show. The places below are places in this list. */
  shown: z.array(z.string().max(5000)).max(200),
  removed: places,
  asked: places,
});
export type TaughtEdit = z.infer<typeof taughtEditSchema>;
