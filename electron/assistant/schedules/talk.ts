import { tableOf } from '../../../shared/app/conversation.ts';
import { formatMoney, money } from '../../../shared/money.ts';
import { kindsOf } from '../../../shared/banks/billers.ts';
import { inEnglish, t } from '../../../shared/language.ts';
import type { Amount, Request } from '../../../shared/tasks/requests.ts';
import type { Schedule, Terms } from '../../../shared/tasks/schedules.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import { phrase } from '../../../shared/text.ts';
import { nameWords } from '../../../shared/text/names.ts';
import type { Saying } from '../../tasks/chat.ts';
import type { Conversation } from '../conversation.ts';
import { readChange } from '../reading/change.ts';
import { readOrder, type ScheduleCommand } from '../reading/schedules/orders.ts';
import type { SplitPayment } from '../reading/schedules/split.ts';
import { movedTiming, onlyTimeWords } from '../reading/schedules/timing.ts';
import { tokenize } from '../reading/tokens.ts';
import { understand } from '../reading/understand.ts';
import type { Understanding } from '../reading/understanding.ts';
import { readAmount } from '../reading/values/amounts.ts';
import { around, shift } from '../reading/values/calendar.ts';
import { withButtons } from '../replies.ts';
import { nextDate } from './course.ts';
import { momentOf } from './dates.ts';
import { billsRequest } from './due-dates.ts';
import { nextText, prepareButton } from './notices.ts';
import { readBack, todayText } from './read-back.ts';
import type { Scheduler } from './scheduler.ts';
import { dateText, termsText, timingText, titleOf } from './wording.ts';

const MAX_OFFERED = 6;
/** What the button for one schedule says. */
const PICKED = /^schedule (\d+)$/i;

type Picking = Extract<ScheduleCommand, { which: string }>;

interface Parts {
  scheduler: Scheduler;
  conversation: Conversation;
  site: () => Site;
  /** Resolves with whether to go on. */
  readBills: (request: Request) => Promise<boolean>;
  onError: (error: unknown) => void;
}

function goesBy({ id, request, timing }: Schedule, which: string): boolean {
  if (/^\d+$/.test(which)) return Number(which) === id;
  const kinds = kindsOf(request.payee ?? '').join(' ');
  const known = nameWords(inEnglish(() => `${titleOf(request)} ${timingText(timing)} ${kinds} ${request.note ?? ''}`));
  // The reader knows other words for the same thing: "sona", "bijli".
  const read = understand(`${which} ${/sona|sone|सोन/i.test(which) ? 'kharido' : 'ka bill bharo'}`);
  const alike = read.kind === 'requests' ? read.requests[0] : undefined;
  const isAlike = alike?.type === request.type && alike.payee === request.payee;
  return isAlike || nameWords(which).every((word) => known.includes(word));
}

/** The talk about schedules: making one, listing them, and changing one by its name, its number or as "it". */
export class ScheduleTalk {
  readonly #parts: Parts;
  /** What the latest message of this talk was about, and how to take it back. */
  #latest: { messageId: number; id: number; undo: (() => void) | undefined } | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  tell({ id }: Schedule, saying: Saying, undo?: () => void): void {
    const { conversation } = this.#parts;
    conversation.say(undefined, saying);
    this.#latest = { messageId: conversation.messages.at(-1)?.id ?? 0, id, undo };
  }

  add(site: Site, terms: Terms, split?: SplitPayment): void {
    const { scheduler, site: open, readBills } = this.#parts;
    const { schedules } = scheduler;
    this.#attempt(async () => {
      if (site.id === open().id && (await schedules.lacksBill(site, terms, split))) {
        this.#say({ text: t`First I will read that bill at the bank.` });
        if (!(await readBills(billsRequest(terms.request))))
          throw new Error(t`That was stopped, so I have scheduled nothing.`);
      }
      const added = split
        ? await schedules.addInParts(site, terms, split)
        : ([await schedules.add(site, terms)] as const);
      const [first] = added;
      const saying = readBack(site, added, {
        warnings: schedules.warningsOf(added.at(-1) ?? first),
        settlement: await schedules.settlementOf(first),
      });
      this.tell(first, saying, () => {
        for (const { id } of added) schedules.act(id, 'delete');
      });
    });
  }

  /** Whether the message was this talk's. While a task has the floor (`contested`), "it" is that task. */
  take(text: string, understood: Understanding, contested: boolean): boolean {
    const meaning = understood.kind === 'reply' ? understood.meaning : undefined;
    // A reason may stand before or after the order: "we are moving, cancel the rent".
    const parts = meaning === 'change-schedule' ? text.split(/(?<!\d)[,.;] /) : [];
    const order = (parts.length > 1 ? parts.map(readOrder).find(Boolean) : undefined) ?? readOrder(text);
    if (order && this.#takeOrder(order, understood, contested)) return true;
    const picked = this.#own.filter(({ id }) => String(id) === PICKED.exec(text)?.[1]);
    if (picked.length > 0) this.#askWhich(picked);
    else if (meaning === 'list-schedules') this.#list();
    else if (meaning === 'change-schedule' && !this.#isPlanTalk && (!contested || !order))
      this.#askWhich(this.#mentionedIn(text), readAmount(tokenize(text), false).amount);
    else return false;
    return true;
  }

  /** All of them, where the words point to none. */
  #mentionedIn(text: string): Schedule[] {
    const said = nameWords(text);
    const found = this.#own.filter(({ request: { payee = '', note = '' } }) =>
      nameWords(`${payee} ${note} ${kindsOf(payee).join(' ')}`).some((word) => said.includes(word)),
    );
    return found.length > 0 ? found : this.#own;
  }

  /** For a change that was understood only to be one. Nothing is changed until the user has said which, and how. */
  #askWhich(schedules: Schedule[], amount?: Amount): void {
    const [only, other] = schedules;
    if (!only || schedules.length > MAX_OFFERED) this.#list();
    else if (other) {
      const buttons = schedules.map((each) => ({ label: termsText(each), says: `Schedule ${String(each.id)}` }));
      this.#say(withButtons(t`Which schedule do you mean?`, ...buttons));
    } else {
      const it = `schedule ${String(only.id)}`;
      const sum = amount?.kind === 'exact' ? formatMoney(money(amount.minor, amount.currency)) : undefined;
      const saying = withButtons(
        t`What shall I change about “${termsText(only)}”? You can also say “make it 700” or “move it to the 7th”.`,
        sum === undefined ? undefined : { label: t`Make it ${sum}`, says: `Change ${it} to ${sum}` },
        only.paused ? { label: t`Resume it`, says: `Resume ${it}` } : { label: t`Pause it`, says: `Pause ${it}` },
        { label: t`Skip the next one`, says: `Skip ${it}` },
        { label: t`Delete it`, says: `Delete ${it}` },
      );
      this.tell(only, saying);
    }
  }

  #takeOrder(order: ScheduleCommand, understood: Understanding, contested: boolean): boolean {
    const lastSaid = this.#parts.conversation.messages.findLast(({ role }) => role === 'assistant');
    const latest = !contested && lastSaid?.id === this.#latest?.messageId ? this.#latest : undefined;
    if (order.asks === 'list') this.#list();
    else if (!('which' in order)) {
      const undo = latest?.undo;
      if (!undo) return false;
      this.#attempt(() => {
        undo();
        this.#say({ text: t`Undone.` });
      });
    } else {
      const isOnlyOfSchedules =
        order.asks === 'skip' && (order.period !== undefined || order.which !== '') && !contested;
      // "Change the rent to 27000" is the plan's while the plan is being talked of, or where no schedule goes by that name.
      const mayBeOne =
        understood.kind === 'requests'
          ? order.asks === 'change' && understood.requests[0]?.type === 'PLAN' && !this.#isPlanTalk
          : understood.kind === 'reply' &&
            (understood.meaning === 'change-schedule' || understood.offered?.readings[0] === 'change-schedule');
      const namesOne =
        mayBeOne && !contested && /\p{L}/u.test(order.which) && this.#own.some((each) => goesBy(each, order.which));
      const isOurs =
        order.named || namesOne || (latest && order.which === '') || (isOnlyOfSchedules && this.#own.length > 0);
      if (!isOurs) return false;
      this.#attempt(() => this.#obey(order, this.#pick(order, latest?.id)));
    }
    return true;
  }

  /** "Skip" and "change the rent" are then the plan's. */
  get #isPlanTalk(): boolean {
    return this.#parts.conversation.messages.findLast(({ role }) => role === 'assistant')?.card?.kind === 'planning';
  }

  get #own(): Schedule[] {
    const { scheduler, site } = this.#parts;
    return scheduler.schedules.all.filter(({ mode }) => mode === site().mode);
  }

  #pick({ asks, which }: Picking, latestId: number | undefined): Schedule {
    // The offer to switch banks may be for a schedule of the other mode. Nothing else is.
    const among = asks === 'prepare' && /^\d*$/.test(which) ? this.#parts.scheduler.schedules.all : this.#own;
    const found = among.filter((each) => (which === '' ? each.id === (latestId ?? each.id) : goesBy(each, which)));
    const [only, other] = found;
    if (!only) throw new Error(t`I found no such schedule. Ask “What are my schedules?” to see them.`);
    if (!other) return only;
    const choices = found
      .filter((each) => each.mode === this.#parts.site().mode)
      .map((each) => `${String(each.id)}: ${termsText(each)}`);
    throw new Error(t`Which one? Say it again with its number, as in “schedule ${only.id}”. ${choices.join('; ')}.`);
  }

  async #obey(order: Picking, before: Schedule): Promise<void> {
    const { scheduler } = this.#parts;
    const { schedules } = scheduler;
    const { id } = before;
    if (order.asks === 'prepare') return scheduler.prepare(id);
    const what = termsText(before);
    let text: string;
    if (order.asks === 'change') {
      const changed = await schedules.change(id, changesTo(before, order.to));
      text = phrase(
        t`Changed: ${termsText(changed)}.`,
        todayText(changed),
        nextText(changed),
        ...schedules.warningsOf(changed),
      );
    } else if (order.asks === 'skip') {
      const { period } = order;
      const within = period && around(shift(momentOf().date, Number(period.next), period.unit), period.unit);
      const dates = schedules.skip(id, within).map(dateText).join('; ');
      text = phrase(t`Skipped “${titleOf(before.request)}” on ${dates}.`, nextText(schedules.get(id)));
    } else {
      const after = schedules.act(id, order.asks);
      text = {
        pause: t`Paused: ${what}.`,
        resume: phrase(t`Resumed: ${what}.`, nextText(after)),
        delete: t`Deleted: ${what}.`,
        paid: phrase(before.request.type === 'ERRAND' ? t`Noted as done.` : t`Noted as paid.`, nextText(after)),
        dismiss: phrase(t`I will not remind you of that one again.`, nextText(after)),
      }[order.asks];
    }
    const after = order.asks === 'delete' ? undefined : schedules.get(id);
    const waits = order.asks === 'change' && after && todayText(after) !== undefined;
    const prepare = waits ? prepareButton(after, t`Prepare it now`) : undefined;
    this.tell(before, withButtons(text, prepare, { label: t`Undo`, says: 'Undo' }), () =>
      schedules.undo(before, after),
    );
  }

  #list(): void {
    const own = this.#own;
    const now = momentOf();
    const rows = own.map((schedule) => {
      const { id, request, timing, paused, open, remindOnly } = schedule;
      const next = open?.date ?? nextDate(schedule, now);
      const title = remindOnly ? t`Reminder: ${titleOf(request)}` : titleOf(request);
      return [`${String(id)}. ${title}`, timingText(timing), paused ? t`Paused` : next ? dateText(next) : '—'];
    });
    const [only, other] = own;
    const table = tableOf([t`Schedule`, t`When`, t`Next`], rows);
    const saying: Saying = {
      text: t`These are your schedules. They are also in Money, under Schedules.`,
      card: { kind: 'table', table },
    };
    if (!only) this.#say({ text: t`You have no schedules. Try “Pay the electricity bill on the 5th of every month”.` });
    else if (other) this.#say(saying);
    else this.tell(only, saying);
  }

  #attempt(work: () => void | Promise<void>): void {
    const { onError } = this.#parts;
    const focus = this.#latest;
    (async (): Promise<void> => work())()
      .catch((error: unknown) => {
        if (!(error instanceof Error) || error.constructor !== Error) throw error;
        const wasLatest =
          this.#parts.conversation.messages.findLast(({ role }) => role === 'assistant')?.id === focus?.messageId;
        this.#say({ text: error.message, tone: 'warning' });
        // After a refusal, "it" is still the same schedule.
        if (focus && wasLatest)
          this.#latest = { ...focus, messageId: this.#parts.conversation.messages.at(-1)?.id ?? 0 };
      })
      .catch(onError);
  }

  #say(saying: Saying): void {
    this.#parts.conversation.say(undefined, saying);
  }
}

function changesTo({ timing, request }: Schedule, to: string): Partial<Terms> {
  const words = onlyTimeWords(to);
  const moved = words && movedTiming(timing, words, momentOf().date);
  if (moved) return { timing: moved };
  const change = words ? undefined : readChange(`make it ${to}`, request);
  if (!change)
    throw new Error(t`I have changed nothing. Try “make it 700”, “move it to the 7th” or “make it every Friday”.`);
  return { request: { ...request, ...change } };
}
