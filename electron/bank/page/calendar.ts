// Puts a date into a field: typed in the field's own format, or picked from the calendar that it opens.
import { monthsBetween, partsOf } from '../../../shared/dates.ts';
import { MONTH_NAMES, monthNumber } from '../../../shared/text/months.ts';
import { normalise } from '../find/vocabulary.ts';
import { dateIn } from '../read/text/dates.ts';
import type { BankPage } from './bank-page.ts';
import { isPressable, isField, type PageElement, type PageState } from './page-state.ts';
import { ActionRefused } from './trouble.ts';

const OPEN_MS = 1000;
const TURN_MS = 1500;
const MAX_TURNS = 40;
/** Further off than this, the calendar's list of years is tried before its arrows. */
const FAR_MONTHS = 24;
/** In pixels, from a field's edge to the icon that opens its calendar. */
const BESIDE = 60;

const FORMAT = /\b(?:(?:dd?|m{1,4}|mon)[-/. ](?:dd?|m{1,4}|mon),?[-/. ]y{2,4}|y{4}[-/. ]mm?[-/. ]dd?)\b/i;
const DATE_WORDS = /\b(date|dt|dob|datepicker)\b|दिनांक|तारीख|तिथि/;

function formatStated({ attributes, label, name }: PageElement): string | undefined {
  return FORMAT.exec(`${attributes.placeholder} ${label} ${name}`)?.[0].toLowerCase();
}

function isWholeDate(text: string): boolean {
  return /^\S{1,9}[-/. ]\S{1,9},?[-/. ]\d{2,4}$/.test(text) && dateIn(text, false) !== undefined;
}

export function isDateField(field: PageElement): boolean {
  const { role, secret, label, name, value, attributes } = field;
  if ((role !== 'textbox' && role !== 'combobox') || secret || attributes.type === '') return false;
  if (attributes.type === 'date' || attributes.type === 'datetime-local') return true;
  const words = normalise(`${label || name} ${attributes.name} ${attributes.id} ${attributes.classes}`);
  return formatStated(field) !== undefined || DATE_WORDS.test(words) || isWholeDate(value);
}

/** The format of a date that a field already holds; undefined where its day and month could be either way round. */
function formatShown(value: string): string | undefined {
  const [, first = '', gap = '', second = '', lastGap = '', third = ''] =
    /^(\w+)([-/. ])(\w+)(,? |[-/.])(\d+)$/.exec(value) ?? [];
  if (!isWholeDate(value)) return undefined;
  const named = (month: string): string => (month.length > 3 ? 'mmmm' : 'mmm');
  const year = 'y'.repeat(third.length);
  if (first.length === 4 && /^\d/.test(first)) return `yyyy${gap}mm${lastGap}dd`;
  if (/^\D/.test(first)) return `${named(first)}${gap}dd${lastGap}${year}`;
  if (/^\D/.test(second)) return `dd${gap}${named(second)}${lastGap}${year}`;
  if (Number(first) > 12) return `dd${gap}mm${lastGap}${year}`;
  return Number(second) > 12 ? `mm${gap}dd${lastGap}${year}` : undefined;
}

/** The format that the field, the words around it or another date of its form gives away. */
function formatOf(field: PageElement, state: PageState): string | undefined {
  const fields = [field, ...state.elements.filter((other) => other.form === field.form && isDateField(other))];
  const near = state.text.slice(Math.max(0, (field.after ?? 0) - 3), (field.after ?? 0) + 3);
  return [
    ...fields.flatMap((each) => [formatStated(each), formatShown(each.value)]),
    ...near.map(({ text }) => FORMAT.exec(text)?.[0].toLowerCase()),
  ].find((format) => format !== undefined);
}

function written(isoDate: string, format: string): string {
  const [year = '', month = '', day = ''] = isoDate.split('-');
  const name = MONTH_NAMES[Number(month) - 1] ?? '';
  return format.replace(/mon|m+|d+|y+/g, (part) => {
    if (part.startsWith('y')) return year.slice(-part.length);
    if (part.startsWith('d')) return day;
    return part.length <= 2 ? month : part.length === 3 ? name.slice(0, 3) : name;
  });
}

function firstOf(year: number, month: number): string {
  return `${String(year)}-${String(month).padStart(2, '0')}-01`;
}

/** "JAN 2027", as the first day of that month. */
function monthTitled(text: string): string | undefined {
  const [, name = '', year] = /^\W*([a-z]+\.?)[ ,·]*(\d{4})\W*$/i.exec(text) ?? [];
  const month = monthNumber(name);
  return month === undefined ? undefined : firstOf(Number(year), month);
}

/** The day that a button names in full, as Material's do. */
function dayNamed({ name }: PageElement): string | undefined {
  return /\d{4}/.test(name) && /(?<!\d)\d\d?(?!\d)/.test(name) ? dateIn(name, false) : undefined;
}

/** The controls of a calendar: those that were not there before it opened, or that follow one styled as a calendar's. */
function calendarControls(state: PageState, before: PageState): PageElement[] {
  const known = new Set(before.elements.map(({ id }) => id));
  const controls = state.elements.filter((element) => !isDateField(element) || !known.has(element.id));
  const fresh = controls.filter(({ id }) => !known.has(id));
  const start = controls.findIndex(({ attributes }) => /(picker|calendar)\S*(prev|next)/i.test(attributes.classes));
  const own = fresh.length > 2 || start < 0 ? fresh : controls.slice(start);
  return own.some((element) => /^\d\d?$/.test(element.name) || (dayNamed(element) ?? arrowOf(element))) ? own : [];
}

function arrowOf(element: PageElement): 'back' | 'on' | undefined {
  const words = normalise(`${element.name} ${element.attributes.classes}`);
  if (!isPressable(element) || /\d/.test(element.name.replace(/\d+ years/, '')) || /\byear\b/.test(words))
    return undefined;
  if (/\b(prev|previous)\b/.test(words) || /^[‹«<←]$/.test(element.name)) return 'back';
  return /\bnext\b/.test(words) || /^[›»>→]$/.test(element.name) ? 'on' : undefined;
}

type Move = { press: PageElement; ends?: true } | { select: PageElement; label: string };

/** The month on show, by the calendar's lists, its days' names or the title nearest to its controls. */
function monthShown(controls: PageElement[], state: PageState): string | undefined {
  const days = controls.flatMap((element) => dayNamed(element) ?? []);
  const middle = days[Math.floor(days.length / 2)];
  if (middle) return `${middle.slice(0, 7)}-01`;
  const chosen = controls.flatMap(({ options }) => options.find(({ selected }) => selected)?.label ?? []);
  const at = controls[0]?.after ?? 0;
  const near = state.text.slice(Math.max(0, at - 2), at + 6).map(({ text }) => text);
  const month = [...chosen, ...near].map(monthNumber).find((each) => each !== undefined);
  const year = [...chosen, ...near].find((text) => /^\d{4}$/.test(text));
  const titled = near.map(monthTitled).find((each) => each !== undefined);
  return titled ?? (month !== undefined && year !== undefined ? firstOf(Number(year), month) : undefined);
}

/** The next thing to do in an open calendar. `mayZoom` allows a press on its title, which lists years or months. */
function nextMove(controls: PageElement[], state: PageState, isoDate: string, mayZoom: boolean): Move | undefined {
  const [year, month, day] = partsOf(isoDate);
  const buttons = controls.filter((element) => isPressable(element) || element.role === 'radio');
  const usable = buttons.filter(({ disabled }) => !disabled);
  const pressing = (press: PageElement | undefined): Move | undefined => press && { press };
  const arrow = (back: boolean): Move | undefined =>
    pressing(usable.find((element) => arrowOf(element) === (back ? 'back' : 'on')));

  const named = usable.find((element) => dayNamed(element) === isoDate);
  if (named) return { press: named, ends: true };
  for (const select of controls) {
    const wanted = select.options.find(({ label }) => label === String(year));
    if (wanted && !wanted.selected) return { select, label: wanted.label };
  }
  for (const select of controls) {
    const wanted = select.options.find(({ label }) => monthNumber(label) === month);
    if (wanted && !wanted.selected) return { select, label: wanted.label };
  }
  const years = buttons.filter(({ name }) => /^\d{4}$/.test(name));
  if (years.length >= 6)
    return pressing(years.find(({ name }) => name === String(year))) ?? arrow(year < Number(years[0]?.name));
  const monthOf = ({ name }: PageElement): number | undefined => monthNumber(name.replace(/ \d{4}$/, ''));
  if (buttons.filter(monthOf).length >= 6) return pressing(usable.find((element) => monthOf(element) === month));

  const shown = monthShown(controls, state);
  if (shown === undefined) return undefined;
  const away = monthsBetween(shown, isoDate);
  const title = usable.find(({ name }) => monthTitled(name) ?? /\b(choose|switch to)\b.*\byear\b/i.test(name));
  if (Math.abs(away) > FAR_MONTHS && mayZoom && title) return { press: title };
  if (away !== 0) return arrow(away < 0);
  // The month before lends the grid its last days, and the month after its first.
  const alike = usable.filter(({ name }) => /^\d\d?$/.test(name) && Number(name) === day);
  const press = day <= 15 ? alike[0] : alike.at(-1);
  return press && { press, ends: true };
}

function opener(field: PageElement, { elements }: PageState): PageElement | undefined {
  const { x, y, width, height } = field.box;
  return elements.find(
    ({ role, name, box, frame, submits }) =>
      (role === 'button' || role === 'link') &&
      frame === field.frame &&
      !submits &&
      /^\P{L}*$|calendar|\bdate\b/iu.test(name) &&
      box.y < y + height &&
      box.y + box.height > y &&
      box.x > x + width / 2 &&
      box.x < x + width + BESIDE,
  );
}

/** On a form that could pay, a calendar's buttons are pressed with the wire shut. */
async function tap(page: BankPage, control: PageElement): Promise<void> {
  using _shut = page.armed && !isField(control) && !control.submits ? page.shutWire('declining') : undefined;
  await page.press(control);
}

async function pickFromCalendar(page: BankPage, field: PageElement, isoDate: string): Promise<void> {
  const before = await page.look();
  const opened = (now: PageState): PageState | false => calendarControls(now, before).length > 0 && now;
  let state: PageState | undefined;
  for (const control of [opener(field, before), field]) {
    if (state || !control) continue;
    await tap(page, control);
    state = await page.waitFor(opened, OPEN_MS);
  }
  const drawn = (now: PageState): string => {
    const controls = calendarControls(now, before);
    return `${monthShown(controls, now) ?? ''} ${controls.map(({ name }) => name).join()}`;
  };
  for (let turns = 0; state && turns < MAX_TURNS; turns++) {
    const move = nextMove(calendarControls(state, before), state, isoDate, turns === 0);
    if (!move) return;
    if ('select' in move) {
      const option = move.select.options.find(({ label }) => label === move.label);
      if (option) await page.select(move.select, option);
    } else {
      await tap(page, move.press);
      if (move.ends) {
        await page.waitFor((now) => !opened(now), TURN_MS);
        return;
      }
    }
    const last = drawn(state);
    state = await page.waitFor((now) => drawn(now) !== last && opened(now), TURN_MS);
  }
}

function fieldIn({ elements }: PageState, { id, role, attributes }: PageElement): PageElement | undefined {
  return (
    elements.find((element) => element.id === id) ??
    elements.find((element) => element.role === role && attributes.name && element.attributes.name === attributes.name)
  );
}

/** Whether the field then holds the date. */
export async function enterDate(page: BankPage, field: PageElement, isoDate: string): Promise<boolean> {
  const before = await page.look();
  const { type } = field.attributes;
  const known = type === 'date' ? 'yyyy-mm-dd' : formatOf(field, before);
  const held = (state: PageState): string => fieldIn(state, field)?.value ?? '';
  const holds = (state: PageState, orders: boolean[]): boolean =>
    orders.some((monthFirst) => dateIn(held(state), monthFirst) === isoDate);
  if (known !== undefined && holds(before, [known.startsWith('m')])) return true;

  const byTyping = async (): Promise<boolean> => {
    const gap = /[-.]/.exec(field.value)?.[0] ?? '/';
    const format =
      known ?? (page.knowledge.currency() === 'USD' ? ['mm', 'dd', 'yyyy'] : ['dd', 'mm', 'yyyy']).join(gap);
    const text = type === 'datetime-local' ? `${isoDate}T00:00` : written(isoDate, format);
    // A field with a mask takes only keys.
    for (const how of ['paste', 'keys'] as const) {
      await page.type(field, text, how);
      const typed = await page.look();
      // A calendar that opened as the field was entered would cover what comes next.
      if (calendarControls(typed, before).length > 0) await page.key(field, 'Tab');
      if (holds(await page.look(), [format.startsWith('m')])) return true;
      if (type.startsWith('date')) break;
    }
    return false;
  };
  const byCalendar = async (): Promise<boolean> => {
    await pickFromCalendar(page, field, isoDate).catch((error: unknown) => {
      if (!(error instanceof ActionRefused)) throw error;
    });
    const after = await page.look();
    if (known !== undefined) return holds(after, [known.startsWith('m')]);
    return holds(after, held(after) === held(before) ? [false] : [false, true]);
  };

  if (field.readOnly) return byCalendar();
  if (field.disabled) return false;
  // With no format stated, a typed 03/04 may be taken either way round. A day picked from a calendar cannot.
  if (known === undefined && opener(field, before)) return (await byCalendar()) || byTyping();
  return (await byTyping()) || (!type.startsWith('date') && byCalendar());
}
