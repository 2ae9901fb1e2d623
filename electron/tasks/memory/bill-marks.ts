import { z } from 'zod';
import { daysBetween, localDate } from '../../../shared/dates.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import { matchChoice } from '../../bank/find/choices.ts';
import type { Store } from '../../store/store.ts';

const NOTE = 'bill-marks';
const MAX_MARKS = 200;
/** A payment longer ago than this was for the bill before. */
export const COVERS_DAYS = 14;

const markSchema = z.object({ payee: z.string(), mark: z.enum(['paid', 'autopay']), on: z.iso.date() });
export type BillMark = z.infer<typeof markSchema>;

function names(said: string, label: string): boolean {
  return matchChoice(said, [{ label }]).kind === 'one';
}

/** A list tells two bills of one payee apart as "Name" and "Name (2)". */
export function placeIn(name: string): number {
  return Number(/ \((\d{1,2})\)$/.exec(name)?.[1] ?? 1);
}

type Holder = Pick<Site, 'id' | 'mode'>;

/** Old ones too, since a month's checklist looks further back than a payment does. */
export function keptMarks(store: Store, site: Holder): BillMark[] {
  return z.array(markSchema).safeParse(store.siteNotes.get(site.id, NOTE)).data ?? [];
}

/** What the user has said of bills that are seen to in some other way. */
export function billMarks(store: Store, site: Holder, today = localDate(new Date())): BillMark[] {
  return keptMarks(store, site).filter(({ mark, on }) => mark === 'autopay' || daysBetween(on, today) <= COVERS_DAYS);
}

export function markBill(store: Store, site: Holder, payee: string, mark: BillMark['mark'] | 'none'): void {
  const others = keptMarks(store, site).filter(
    (old) => placeIn(old.payee) !== placeIn(payee) || (!names(old.payee, payee) && !names(payee, old.payee)),
  );
  const value = mark === 'none' ? others : [...others, { payee, mark, on: localDate(new Date()) }].slice(-MAX_MARKS);
  store.siteNotes.set({ mode: site.mode, siteId: site.id, key: NOTE, value });
}

export function markOn(biller: string, marks: BillMark[]): BillMark | undefined {
  return marks.findLast(({ payee }) => names(payee, biller));
}
