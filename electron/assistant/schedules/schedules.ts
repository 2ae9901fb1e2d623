import { isDeepStrictEqual } from 'node:util';
import { addDays } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import {
  MAX_SCHEDULES,
  type Schedule,
  type ScheduleAction,
  type Terms,
  type Timing,
} from '../../../shared/tasks/schedules.ts';
import type { Mode, Site } from '../../../shared/banks/sites.ts';
import { recipesAt, type Recipe } from '../../tasks/errands/recipes/recipe.ts';
import type { SplitPayment } from '../reading/schedules/split.ts';
import { isForBill, settlementOf, type OwedBill, type BillRecords, type BillSettlement } from './bill-status.ts';
import { close, heldToday, nextDate, skipDate, startFor } from './course.ts';
import { endOf, instantOf, momentOf } from './dates.ts';
import { firstDueDate, lacksBill } from './due-dates.ts';
import { partsOf } from './parts.ts';
import { warningsOf } from './warnings.ts';
import { termsText, titleOf } from './wording.ts';

/** The household's schedules, at all its banks, and the changes that the user makes to them. */
export class Schedules {
  /** Starts from the clock, so that schedules restored from a backup do not seem unchanged. */
  revision = Date.now();
  /** When the user last changed one, and was told so. */
  changedAt = 0;
  readonly #records: BillRecords;
  readonly #onChange: () => void;

  constructor(records: BillRecords, onChange: () => void) {
    this.#records = records;
    this.#onChange = onChange;
  }

  get all(): Schedule[] {
    return this.#records.store.schedules.all();
  }

  /** Those that can come due. */
  get active(): Schedule[] {
    const sites = this.#records.sites();
    return this.all.filter(({ paused, siteId }) => !paused && sites.some(({ id }) => id === siteId));
  }

  /** When there is next something to tell the user, in milliseconds since the epoch. */
  get nextWakeAt(): number | null {
    const now = momentOf();
    const instants = this.active.flatMap((schedule) => {
      const { open, timing } = schedule;
      const next = nextDate(schedule, now);
      const again = open && open.stage !== 'task' ? [instantOf(addDays(now.date, 1), {})] : [];
      return next === undefined ? again : [...again, instantOf(next, timing)];
    });
    return instants.length > 0 ? Math.min(...instants) : null;
  }

  /**
   * Soonest first, less any that is for one of the bills `beside` which they are shown. `due` is a calendar date. The
   * title has no amount, since a menu may be seen by anyone.
   */
  upcoming(limit: number, beside?: { mode: Mode; bills: OwedBill[] }): { title: string; due: string }[] {
    const now = momentOf();
    return this.active
      .flatMap((schedule) => {
        const due = schedule.open?.date ?? nextDate(schedule, now);
        if (due === undefined) return [];
        const isShown = beside?.mode === schedule.mode && beside.bills.some((bill) => isForBill(schedule, due, bill));
        return isShown ? [] : [{ title: titleOf({ ...schedule.request, amount: undefined }), due }];
      })
      .sort((a, b) => a.due.localeCompare(b.due))
      .slice(0, limit);
  }

  get(id: number): Schedule {
    const schedule = this.#records.store.schedules.get(id);
    if (!schedule) throw new Error(t`That schedule is no longer there.`);
    return schedule;
  }

  siteOf({ siteId }: Schedule): Site | undefined {
    return this.#records.sites().find(({ id }) => id === siteId);
  }

  /** What has been learned at a bank, for a schedule to name. */
  recipesAt(site: Site | undefined): Recipe[] {
    return site ? recipesAt(this.#records.store, site) : [];
  }

  warningsOf(schedule: Schedule, all = this.all): string[] {
    const site = this.siteOf(schedule);
    return site ? warningsOf(this.#records.store, site, schedule, all) : [];
  }

  /** A sign that the date which waits needs no payment. */
  async settlementOf(schedule: Schedule): Promise<BillSettlement | undefined> {
    return schedule.open && settlementOf(this.#records, schedule, schedule.open.date);
  }

  /** Whether the bank's list of bills should be read before these terms are taken. */
  lacksBill(site: Site, terms: Terms, split?: SplitPayment): Promise<boolean> {
    return lacksBill(this.#records, site, terms, split);
  }

  async add(site: Site, asked: Terms): Promise<Schedule> {
    return this.#add(site, await this.#checked(site, asked));
  }

  /** Both parts are added, or neither. The first is due at once. */
  async addInParts(site: Site, whole: Terms, split: SplitPayment): Promise<[Schedule, Schedule]> {
    const [first, rest] = await partsOf(this.#records, site, await this.#checked(site, whole), split);
    return this.#records.store.transaction(() => [this.#add(site, first), this.#add(site, rest)]);
  }

  #add(site: Site, terms: Terms): Schedule {
    this.#refuseIfFull();
    const twin = this.all.find(
      (other) =>
        other.siteId === site.id &&
        other.remindOnly === terms.remindOnly &&
        JSON.stringify([termsText(other), other.request.connection]) ===
          JSON.stringify([termsText(terms), terms.request.connection]),
    );
    if (twin) throw new Error(t`You already have that one, as schedule ${twin.id}.`);
    const notBefore = startFor(terms.timing, momentOf());
    const fresh = { ...terms, mode: site.mode, siteId: site.id, paused: false, notBefore, spent: [], taskIds: [] };
    return this.#recorded('Added', () => {
      const { schedules } = this.#records.store;
      const schedule = heldToday(schedules.add(fresh), momentOf());
      schedules.save(schedule);
      return schedule;
    });
  }

  async change(id: number, changes: Partial<Terms>): Promise<Schedule> {
    const { request, timing, remindOnly } = { ...this.get(id), ...changes };
    const site = this.siteOf(this.get(id));
    const moved = !isDeepStrictEqual(timing, this.get(id).timing);
    const terms =
      moved && site ? await this.#checked(site, { request, timing, remindOnly }) : { request, timing, remindOnly };
    const old = this.get(id);
    const open = old.open?.stage === 'due' && remindOnly ? { ...old.open, stage: 'reminder' as const } : old.open;
    const changed = { ...old, ...terms, open };
    if (!moved) return this.#put('Changed', changed);
    // A date that is waiting has been moved too, unless its payment is under way.
    const notBefore = startFor(terms.timing, momentOf());
    const onlyEnds = isDeepStrictEqual(datesOf(terms.timing), datesOf(old.timing));
    const kept = onlyEnds || open?.stage === 'task' ? open : undefined;
    return this.#put('Changed', heldToday({ ...changed, notBefore, open: kept }, momentOf()));
  }

  act(id: number, action: Exclude<ScheduleAction, 'prepare' | 'skip'>): Schedule {
    const schedule = this.get(id);
    const { timing, open, paused } = schedule;
    switch (action) {
      case 'pause':
        return this.#put('Paused', { ...schedule, paused: true });
      case 'resume': {
        if (!paused) return schedule;
        const waiting = open?.stage === 'due' ? { ...open, stage: 'missed' as const } : open;
        return this.#put('Resumed', {
          ...schedule,
          paused: false,
          open: waiting,
          notBefore: startFor(timing, momentOf()),
        });
      }
      case 'delete':
        return this.#recorded('Deleted', () => {
          this.#records.store.schedules.remove(id);
          return schedule;
        });
      case 'paid':
      case 'dismiss':
        if (!open) throw new Error(t`Nothing is due on that schedule now.`);
        refuseIfUnderWay(schedule);
        return action === 'paid'
          ? this.#put('Marked as paid', close(schedule, 'marked-paid'))
          : this.#put('Dismissed', close(schedule, 'dismissed'));
    }
  }

  /** Skips the date that is waiting or comes next, or else all those from one day to another. Returns the dates. */
  skip(id: number, within?: { from: string; to: string }): string[] {
    const now = momentOf();
    const skipped: string[] = [];
    let schedule = this.get(id);
    const first = ({ open, ...rest }: Schedule): string | undefined => {
      if (open && (!within || (open.date >= within.from && open.date <= within.to))) return open.date;
      const notBefore = within && within.from > rest.notBefore ? within.from : rest.notBefore;
      return nextDate({ ...rest, notBefore }, now);
    };
    for (let date = first(schedule); date !== undefined; date = first(schedule)) {
      if (within ? date > within.to : skipped.length > 0) break;
      if (date === schedule.open?.date) refuseIfUnderWay(schedule);
      schedule = skipDate(schedule, date, now);
      skipped.push(date);
    }
    if (skipped.length === 0) throw new Error(t`That schedule has no date left to skip in that time.`);
    this.#put('Skipped a date of', schedule);
    return skipped;
  }

  /** Takes back a change, unless anything has happened to the schedule since. `after` is absent if it was deleted. */
  undo(before: Schedule, after: Schedule | undefined): void {
    if (!isDeepStrictEqual(this.#records.store.schedules.get(before.id), after))
      throw new Error(t`That schedule has moved on since, so I cannot undo it.`);
    if (!after) this.#refuseIfFull();
    this.#put('Undid a change to', before);
  }

  /** For what happens by itself, which is no choice of the user's. */
  save(schedule: Schedule): void {
    this.#records.store.schedules.save(schedule);
    this.#changed();
  }

  #refuseIfFull(): void {
    if (this.all.length >= MAX_SCHEDULES)
      throw new Error(t`You can have at most ${MAX_SCHEDULES} schedules. Delete one first.`);
  }

  async #checked(site: Site, terms: Terms): Promise<Terms> {
    const { timing } = terms;
    const now = momentOf();
    if ((timing.kind === 'once' && timing.date < startFor(timing, now)) || (endOf(timing) ?? now.date) < now.date)
      throw new Error(t`That time has already passed, so I have scheduled nothing.`);
    if (timing.kind !== 'before-due') return terms;
    const due = (await firstDueDate(this.#records, site, terms, now.date)) ?? timing.due;
    // One that repeats can wait for the bank's next bill.
    if (due === undefined && timing.count === undefined)
      throw new Error(t`I do not know when that bill is due. Ask “Which bills are due?” first, or give me a date.`);
    return { ...terms, timing: { ...timing, due } };
  }

  #put(verb: string, schedule: Schedule): Schedule {
    return this.#recorded(verb, () => {
      this.#records.store.schedules.save(schedule);
      return schedule;
    });
  }

  #recorded(verb: string, write: () => Schedule): Schedule {
    const { store } = this.#records;
    const written = store.transaction(() => {
      const schedule = write();
      const summary = `${verb} schedule ${String(schedule.id)}: ${termsText(schedule)}`;
      store.audit.append({ mode: schedule.mode, kind: 'setting', summary, detail: { scheduleId: schedule.id } });
      return schedule;
    });
    this.changedAt = Date.now();
    this.#changed();
    return written;
  }

  #changed(): void {
    this.revision += 1;
    this.#onChange();
  }
}

/** All of a timing but its end. */
function datesOf(timing: Timing): unknown[] {
  return Object.entries<unknown>(timing).filter(([key, value]) => key !== 'until' && value !== undefined);
}

export function refuseIfUnderWay({ open }: Schedule): void {
  if (open?.stage === 'task') throw new Error(t`That payment is already under way.`);
}
