// A bank's set-up as it is stored: what has been found, and where the pass that is under way has got to.
import { z } from 'zod';
import { localDate } from '../../../shared/dates.ts';
import {
  SET_UP_PARTS,
  setUpPartSchema,
  setUpReportSchema,
  type SetUpCheck,
  type SetUpReport,
} from '../../../shared/banks/set-up.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import type { Store } from '../../store/store.ts';

const KEY = 'setUp';

const noteSchema = setUpReportSchema.extend({
  /** The task that carries the pass on. Any other begins a new one. */
  taskId: z.string(),
  /** The parts still to do, the one in hand first. */
  left: z.array(setUpPartSchema),
  /** The sync that the history was left to. */
  syncId: z.string().optional(),
  /** The user has agreed to a look for the payment pages. */
  mayLook: z.boolean().optional(),
});
type Note = z.infer<typeof noteSchema>;

function stored(store: Store, site: Site): Note | undefined {
  return noteSchema.safeParse(store.siteNotes.get(site.id, KEY)).data;
}

/** Undefined until a part has been checked. */
export function setUpReport(store: Store, site: Site): SetUpReport | undefined {
  const note = stored(store, site);
  return note && Object.keys(note.checks).length > 0 ? { on: note.on, checks: note.checks } : undefined;
}

export function forgetSetUp(store: Store, { mode, id: siteId }: Site): void {
  store.siteNotes.set({ mode, siteId, key: KEY, value: undefined });
}

/** One task's view of the pass. Every change is saved at once, since a task may start again from its top at any time. */
export class SetUpPass {
  readonly #store: Store;
  readonly #site: Site;
  #note: Note;

  constructor(store: Store, site: Site, taskId: string) {
    const note = stored(store, site);
    const { on = localDate(new Date()), checks = {} } = note ?? {};
    this.#store = store;
    this.#site = site;
    this.#note = note?.taskId === taskId ? note : { on, checks, taskId, left: [...SET_UP_PARTS] };
  }

  get note(): Readonly<Note> {
    return this.#note;
  }

  change(changes: Partial<Note>): void {
    const { mode, id: siteId } = this.#site;
    this.#note = { ...this.#note, ...changes };
    this.#store.siteNotes.set({ mode, siteId, key: KEY, value: this.#note });
  }

  /** Ends the part in hand. Skipping it keeps what an earlier pass found. */
  settle(check: SetUpCheck): void {
    const { checks, left } = this.#note;
    const [part, ...rest] = left;
    if (!part) return;
    const kept = check.result === 'skipped' ? (checks[part] ?? check) : check;
    this.change({ on: localDate(new Date()), checks: { ...checks, [part]: kept }, left: rest });
  }
}
