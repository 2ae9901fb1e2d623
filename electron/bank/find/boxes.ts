// One value that a form spreads over several boxes: rupees and paise, a box and its repeat, a name, an address.
import { INDIAN_STATES } from '../../../shared/tasks/indian-states.ts';
import { isField, type PageElement, type PageState } from '../page/page-state.ts';
import { fieldFit, FIELDS, fit, normalise, STRONG_FIT } from './vocabulary.ts';

type AddressPart = 'line' | 'city' | 'state' | 'pin';

interface Spread {
  kind: 'paise' | 'repeat' | 'name' | 'address';
  /** The boxes after the first. */
  rest: PageElement[];
}

const ADDRESS_PARTS: [AddressPart, RegExp][] = [
  ['pin', /\b(pin|pincode|zip|zipcode|postal|post ?code)\b/],
  ['state', /\b(state|province)\b/],
  ['city', /\b(city|town)\b/],
  ['line', /\b(address|line|street|area|locality|landmark)\b/],
];

function says(box: PageElement | undefined, strong: RegExp): boolean {
  return box !== undefined && fieldFit({ strong }, box) > 0;
}

/** A small box takes the paise if it says so, or stands on the amount's line with room for two digits. */
function takesPaise(amount: PageElement, box: PageElement): boolean {
  const beside = Math.abs(box.box.y - amount.box.y) < box.box.height / 2;
  const twoDigits = box.attributes.maxLength === '2' || [box.value, box.attributes.placeholder].includes('00');
  const named = says(box, /\b(paise|paisa|ps|cents|decimals?|fraction)\b|पैसे/);
  return fieldFit(FIELDS.amount, amount) > 0 && (named || (beside && twoDigits));
}

/** It says so, or shares the label of a number that banks have typed twice. One with a label of its own is a field. */
function repeats(field: PageElement, box: PageElement): boolean {
  const { placeholder } = box.attributes;
  const typedTwice = [FIELDS.accountNumber, FIELDS.connection, FIELDS.email].some(
    (words) => fit(words, field.label) >= STRONG_FIT,
  );
  const twin = typedTwice && box.label === field.label && ['', field.attributes.placeholder].includes(placeholder);
  const again = says(box, /\b(confirm|re ?enter|re ?type|repeat|again)\b/);
  return twin || (again && fit(FIELDS.accountNumberAgain, box.label) === 0);
}

function addressPart(box: PageElement): AddressPart | undefined {
  return says(box, FIELDS.email.strong) ? undefined : ADDRESS_PARTS.find(([, words]) => says(box, words))?.[0];
}

function spreadAt(fields: PageElement[], at: number): Spread | undefined {
  const [field, next, third] = fields.slice(at);
  const isOpen = (box: PageElement): boolean => !box.secret && !box.disabled && box.form === field?.form;
  if (field?.role !== 'textbox' || !next || !isOpen(next)) return undefined;
  if (fieldFit(FIELDS.address, field) > 0 && addressPart(field) === 'line') {
    const after = fields.slice(at + 1);
    const end = after.findIndex((box) => !isOpen(box) || !addressPart(box) || !/textbox|select/.test(box.role));
    return end === 0 ? undefined : { kind: 'address', rest: end < 0 ? after : after.slice(0, end) };
  }
  if (next.role !== 'textbox') return undefined;
  if (takesPaise(field, next)) return { kind: 'paise', rest: [next] };
  if (repeats(field, next)) return { kind: 'repeat', rest: [next] };
  if (!says(field, /\b(first|given|f) ?name\b/)) return undefined;
  const rest = third && says(next, /\bmiddle\b/) ? [next, third] : [next];
  return says(rest.at(-1), /\b(last|family|sur|l) ?name\b/) ? { kind: 'name', rest } : undefined;
}

function spreadOf(field: PageElement, { elements }: PageState): Spread | undefined {
  const fields = elements.filter(isField);
  const at = fields.findIndex(({ id }) => id === field.id);
  return at < 0 ? undefined : spreadAt(fields, at);
}

/** The fields, less the boxes that only take a part of the one before. */
export function wholeFields(fields: PageElement[]): PageElement[] {
  const whole: PageElement[] = [];
  for (let at = 0; at < fields.length; at += 1 + (spreadAt(fields, at)?.rest.length ?? 0))
    whole.push(...fields.slice(at, at + 1));
  return whole;
}

/** All the boxes that take the field's value, itself first. */
export function boxesOf(field: PageElement, state: PageState): PageElement[] {
  return [field, ...(spreadOf(field, state)?.rest ?? [])];
}

export function splitsPaise(amount: PageElement, state: PageState): boolean {
  return spreadOf(amount, state)?.kind === 'paise';
}

function textOf({ role, options, value }: PageElement): string {
  return role === 'select' ? (options.find((option) => option.selected && option.value !== '')?.label ?? '') : value;
}

/** What the field's boxes hold together. Empty if that could be misread. */
export function valueHeld(field: PageElement, state: PageState): string {
  const spread = spreadOf(field, state);
  if (!spread) return field.value;
  const boxes = [field, ...spread.rest];
  const [first = '', second = ''] = boxes.map(textOf);
  if (spread.kind === 'repeat') return first === second ? first : '';
  if (spread.kind === 'paise')
    return /^[\d,]+$/.test(first) && /^(\d\d|0?)$/.test(second) ? `${first}.${second.padStart(2, '0')}` : '';
  if (spread.kind === 'name') return boxes.map(textOf).filter(Boolean).join(' ');
  const inOrder = ADDRESS_PARTS.toReversed().flatMap(([part]) => boxes.filter((box) => addressPart(box) === part));
  return inOrder.map(textOf).filter(Boolean).join(', ');
}

/** An address is taken apart from its end. Undefined if it lacks a part that the form has a box for. */
function addressTexts(boxes: PageElement[], address: string): string[] | undefined {
  const boxFor = (part: AddressPart): PageElement | undefined => boxes.find((box) => addressPart(box) === part);
  const [, front = address, pin] = /^(.*?)[\s,-]+(\d{3} ?\d{2,3})$/.exec(address) ?? [];
  const pieces = front.split(/\s*,\s*/).filter(Boolean);
  const last = pieces.at(-1) ?? '';
  const known = [...INDIAN_STATES, ...(boxFor('state')?.options.map(({ label }) => normalise(label)) ?? [])];
  const hasState = (boxFor('state') ?? boxFor('city')) && (known.includes(normalise(last)) || /^[A-Z]{2}$/.test(last));
  const state = hasState ? pieces.pop() : undefined;
  const town = boxFor('city') && pieces.pop();
  const found: Partial<Record<AddressPart, string>> = { city: town, state, pin: pin?.replace(' ', '') };
  // A part that has no box goes at the end of the one before it.
  for (const [part, before] of [
    ['pin', 'state'],
    ['state', 'city'],
  ] as const) {
    if (!boxFor(part)) found[before] = [found[before], found[part]].filter(Boolean).join(', ') || undefined;
  }
  if (!boxFor('city') && found.city) pieces.push(found.city);
  const lines = boxes.filter((box) => addressPart(box) === 'line');
  const surplus = Math.max(1, pieces.length - lines.length + 1);
  const lineTexts = [pieces.slice(0, surplus).join(', '), ...pieces.slice(surplus)];
  const texts = boxes.map((box) => {
    const part = addressPart(box) ?? 'line';
    return part === 'line' ? (lineTexts[lines.indexOf(box)] ?? '') : found[part];
  });
  return pieces.length > 0 && (state !== undefined || !boxFor('state')) && texts.every((text) => text !== undefined)
    ? texts
    : undefined;
}

/** The first name, any middle names and the last. A form with no box for the middle ones has them with the first. */
function nameTexts(boxes: PageElement[], name: string): string[] {
  const [first = '', ...others] = name.split(' ');
  const last = others.pop() ?? '';
  return boxes.length === 3 ? [first, others.join(' '), last] : [[first, ...others].join(' '), last];
}

/** Each of the field's boxes with its part of the text. Undefined if the text cannot be taken apart that way. */
export function partsOf(field: PageElement, state: PageState, text: string): [PageElement, string][] | undefined {
  const boxes = boxesOf(field, state);
  const [rupees = '', paise = ''] = text.split('.');
  const texts = {
    repeat: () => [text, text],
    paise: () => [rupees, paise.padEnd(2, '0')],
    name: () => nameTexts(boxes, text),
    address: () => addressTexts(boxes, text),
  }[spreadOf(field, state)?.kind ?? 'repeat']();
  return texts && boxes.map((box, at) => [box, texts[at] ?? '']);
}
