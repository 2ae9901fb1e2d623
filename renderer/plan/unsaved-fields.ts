import type { Unfinished } from '../../shared/app/desktop.ts';

type UnsavedField = Unfinished['fields'][number];

/** Each saves its field, and answers with what is left in it if that could not be saved. */
const savers = new Set<() => Promise<UnsavedField | null>>();
let waiting: UnsavedField[] = [];

/** Carries text that is not yet a figure across a lock. A field is known again by its label and its saved value. */
export const unsavedFields = {
  register(save: () => Promise<UnsavedField | null>): () => void {
    savers.add(save);
    return () => void savers.delete(save);
  },

  async collect(): Promise<UnsavedField[]> {
    return (await Promise.all([...savers].map((save) => save()))).filter((field) => field !== null);
  },

  putBack(fields: UnsavedField[]): void {
    waiting = fields;
  },

  take(label: string, saved: string): string | null {
    const field = waiting.find((each) => each.label === label && each.saved === saved);
    waiting = waiting.filter((each) => each !== field);
    return field?.typed ?? null;
  },
};
