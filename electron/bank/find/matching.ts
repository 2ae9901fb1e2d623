import { isField, isPressable, type PageElement, type PageState } from '../page/page-state.ts';
import { wholeFields } from './boxes.ts';
import { formShape, isOwnAccount, shapeFit } from './shapes.ts';
import {
  BUTTONS,
  fieldFit,
  FIELDS,
  fit,
  PAGES,
  STRONG_FIT,
  UPI_ID_FIELD,
  type ButtonMeaning,
  type FieldMeaning,
  type PageMeaning,
} from './vocabulary.ts';

/** Scores closer than this are a question for the user, not a coin toss. */
const TIE = 0.02;
const CHOSEN: FieldMeaning[] = ['payee', 'connection', 'source'];

/** The fields that each page's form may have. A field is given to the meaning among these that fits it best. */
const PAYMENT: FieldMeaning[] = [
  'payee',
  'connection',
  'source',
  'amount',
  'note',
  'accountNumber',
  'accountNumberAgain',
  'ifsc',
  'phone',
  'address',
  'email',
];
const FORMS: Partial<Record<PageMeaning, { fields: FieldMeaning[]; needsOneOf: FieldMeaning[] }>> = {
  billPay: { fields: PAYMENT, needsOneOf: ['payee', 'amount', 'connection'] },
  cardPay: { fields: PAYMENT, needsOneOf: ['payee', 'amount'] },
  transfer: { fields: PAYMENT, needsOneOf: ['amount', 'payee', 'accountNumber'] },
  upi: { fields: ['payee', 'source', 'amount', 'note'], needsOneOf: ['payee'] },
  payees: { fields: PAYMENT, needsOneOf: ['payee'] },
  rollover: { fields: ['source', 'payee'], needsOneOf: ['source', 'payee'] },
  gold: { fields: ['amount', 'grams', 'source'], needsOneOf: ['amount', 'grams'] },
  addPayee: { fields: PAYMENT, needsOneOf: ['accountNumber'] },
  profile: { fields: ['phone', 'email', 'address'], needsOneOf: ['phone', 'email', 'address'] },
  history: { fields: ['source'], needsOneOf: ['source'] },
};

/** It narrows a list; what is typed in it is not part of the payment. */
function isSearchBox({ attributes }: PageElement): boolean {
  return attributes.type === 'search' || /^\W*(search|filter)\W*$/i.test(attributes.placeholder);
}

/** One box and its button, which only narrow a list. A choice beside them says what to search by. */
function isSearchForm(elements: PageElement[]): boolean {
  const [box, another] = elements.filter(({ role }) => role === 'textbox');
  const buttons = elements.filter(({ submits }) => submits);
  const searches = (words: string): boolean => /^\W*(search|filter|find)\b/i.test(words);
  const onlySearches = buttons.length > 0 && buttons.every(({ name }) => searches(name) || !/\p{L}{3}/u.test(name));
  return box !== undefined && !another && onlySearches && searches(box.attributes.placeholder || box.label);
}

function canHold(meaning: FieldMeaning, element: PageElement): boolean {
  if (
    !isField(element) ||
    element.role === 'checkbox' ||
    element.secret ||
    element.inMenu ||
    (element.role === 'textbox' && isSearchBox(element))
  )
    return false;
  if (element.role === 'textbox') return meaning !== 'source' || fieldFit(FIELDS.source, element) >= STRONG_FIT;
  return CHOSEN.includes(meaning) || (meaning === 'note' && element.role !== 'radio');
}

interface Reading {
  meaning: FieldMeaning;
  score: number;
}

/** What a field is for, by its words and then by what it holds. */
export function meaningOf(page: PageMeaning, element: PageElement): Reading | undefined {
  const strongly = (meaning: FieldMeaning): boolean => fieldFit(FIELDS[meaning], element) >= STRONG_FIT;
  const scored = (FORMS[page]?.fields ?? [])
    .filter((meaning) => canHold(meaning, element))
    .map((meaning) => {
      if (page === 'upi' && meaning === 'payee')
        return { meaning, score: element.role === 'textbox' ? 2 * fieldFit(UPI_ID_FIELD, element) : 0 };
      const [words, shape] = [fieldFit(FIELDS[meaning], element), shapeFit(meaning, element)];
      // "Beneficiary account number" is a number to type, not a name. "Consumer or account number" is a consumer's.
      const number = meaning === 'accountNumber' && strongly(meaning) ? (strongly('connection') ? -0.3 : 0.3) : 0;
      return { meaning, score: Math.max(words, shape) + 0.3 * Math.min(words, shape) + number };
    });
  return scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0];
}

/** Beside a box that plainly takes the payee's number, a list that only might be of payees is of the user's accounts. */
function withOnePayee<T extends Reading & { element: PageElement }>(readings: T[]): T[] {
  const isPlain = ({ element }: T): boolean => fieldFit(FIELDS.payee, element) >= STRONG_FIT * 0.8;
  const typed = readings.some((each) => each.meaning === 'accountNumber' && isPlain(each));
  if (!typed || readings.some(({ meaning }) => meaning === 'source')) return readings;
  const isOfNumbers = ({ options }: PageElement): boolean =>
    options.length > 1 && options.slice(1).every(({ label }) => !/\p{L}{3}/u.test(label) || isOwnAccount(label));
  return readings.map((each) =>
    (each.meaning === 'payee' || each.meaning === 'connection') && each.score < STRONG_FIT && isOfNumbers(each.element)
      ? { ...each, meaning: 'source' }
      : each,
  );
}

/** What each of a form's fields is for. A form that pays has an amount, so the one field left over must be that. */
function readingsOf(page: PageMeaning, fields: PageElement[]): (Reading & { element: PageElement })[] {
  const read = wholeFields(fields).map((element) => ({ element, reading: meaningOf(page, element) }));
  const readings = withOnePayee(read.flatMap(({ element, reading }) => (reading ? [{ ...reading, element }] : [])));
  const spare = read.filter(
    ({ element, reading }) =>
      !reading && canHold('amount', element) && !element.disabled && element.attributes.type !== 'textarea',
  );
  // A form may know a new payee by nothing but a nickname.
  const nickname = spare.find(({ element }) => fieldFit({ strong: /\b(nick ?name|alias)\b/ }, element) > 0);
  if (page === 'addPayee' && nickname && !readings.some(({ meaning }) => meaning === 'payee'))
    return [...readings, { element: nickname.element, meaning: 'payee', score: 0.2 }];
  const [only] = spare;
  const paysFrom = readings.some(({ meaning }) => meaning === 'source') && FORMS[page]?.needsOneOf.includes('amount');
  const lacksAmount = !readings.some(({ meaning }) => meaning === 'amount');
  const numeric = only !== undefined && /^[₹$€£]?[\d,.]*$/.test(only.element.value);
  return only && spare.length === 1 && paysFrom && lacksAmount && numeric
    ? [...readings, { element: only.element, meaning: 'amount', score: 0.2 }]
    : readings;
}

/** The best by score, and any that tie with it. */
function best<T>(candidates: T[], score: (candidate: T) => number): T[] {
  const scored = candidates
    .map((candidate) => ({ candidate, value: score(candidate) }))
    .filter(({ value }) => value > 0);
  const top = Math.max(...scored.map(({ value }) => value));
  return scored.filter(({ value }) => top - value < TIE).map(({ candidate }) => candidate);
}

function titleFit(page: PageMeaning, titles: string[]): number {
  const strongly = (meaning: PageMeaning): boolean => titles.some((title) => fit(PAGES[meaning], title) >= STRONG_FIT);
  if (strongly(page) || (page === 'cardPay' && strongly('billPay'))) return 1;
  const rivals: PageMeaning[] = ['billPay', 'gold', 'transfer', 'addPayee', 'profile', 'history'];
  const foreign =
    rivals.some(strongly) ||
    titles.some((title) => /\b(loan|close|open|sign ?up|register|search|find|feedback)\b/i.test(title));
  return foreign ? -1 : 0;
}

/** Whether a heading says that this is the page, for one that shows no field until something is chosen. */
export function isHeaded(page: PageMeaning, state: PageState): boolean {
  return state.text.some((block) => block.kind === 'heading' && titleFit(page, [block.text]) > 0);
}

export interface MatchedForm {
  elements: PageElement[];
  readings: (Reading & { element: PageElement })[];
  /** Whether a heading or its contents say that it is the form that was looked for. */
  titled: boolean;
}

function shapeTitle(page: PageMeaning, fields: PageElement[], state: PageState): number {
  // A box for a UPI id, beside an amount, makes a UPI form under any heading.
  if (page === 'upi') return readingsOf(page, fields).some(({ meaning }) => meaning === 'amount') ? 1 : -1;
  const shape = formShape([...readingsOf('transfer', fields), ...readingsOf('gold', fields)], state);
  // A transfer to someone new may begin with the same boxes as adding them does.
  if (shape === undefined || page === 'history' || (shape === 'addPayee' && page !== 'addPayee')) return 0;
  return shape === page || (shape === 'billPay' && page === 'cardPay') || (shape === 'transfer' && page === 'payees')
    ? 1
    : -1;
}

const forms = new WeakMap<PageState, Map<PageMeaning, MatchedForm | undefined>>();

/** The form on the page that serves the meaning. A page may hold several, each with an "Amount". */
export function formFor(page: PageMeaning, state: PageState): MatchedForm | undefined {
  const known = forms.get(state) ?? new Map<PageMeaning, MatchedForm | undefined>();
  if (!known.has(page)) forms.set(state, known.set(page, findForm(page, state)));
  return known.get(page);
}

function findForm(page: PageMeaning, state: PageState): MatchedForm | undefined {
  const needsOneOf = FORMS[page]?.needsOneOf ?? [];
  const groups = Map.groupBy(
    state.elements.filter((element) => !element.inMenu),
    (element) => `${element.frame} ${element.form}`,
  );
  const heading =
    state.text.find((block) => block.kind === 'heading' && titleFit(page, [block.text]) !== 0)?.text ?? '';
  const candidates = Array.from(groups.values(), (elements) => {
    const fields = page !== 'history' && isSearchForm(elements) ? [] : elements.filter(isField);
    const readings = readingsOf(page, fields);
    const own = titleFit(
      page,
      fields.map((field) => field.section),
    );
    const worded = own === 0 ? titleFit(page, [heading]) : own;
    // Words can mislead: a page of bills may be headed "Remittances". What the form holds outweighs a heading's no.
    const shaped = worded > 0 ? 0 : shapeTitle(page, fields, state);
    const title = (shaped > 0 && page !== 'addPayee') || worded === 0 ? shaped : worded;
    const holds = needsOneOf.filter((meaning) => readings.some((reading) => reading.meaning === meaning)).length;
    return {
      elements,
      readings,
      titled: title > 0,
      score: holds > 0 && title >= 0 ? holds + title * 2 + Math.max(0, own) : 0,
    };
  });
  return best(candidates, (form) => form.score)[0];
}

/** The candidates for a field of the page's form: none, one, or several that are equally good. */
export function matchField(page: PageMeaning, meaning: FieldMeaning, state: PageState): PageElement[] {
  const readings = formFor(page, state)?.readings.filter((reading) => reading.meaning === meaning) ?? [];
  const fields = best(readings, ({ element, score }) => (element.disabled ? score / 2 : score)).map(
    ({ element }) => element,
  );
  // The radio buttons of one group are one control.
  return fields.filter(
    (field, index) => field.role !== 'radio' || fields.findIndex((other) => sameGroup(field, other)) === index,
  );
}

/** The fields that pressing `button` would send. */
export function fieldsWith(button: PageElement, state: PageState): PageElement[] {
  const fields = state.elements.filter((field) => isField(field) && !field.inMenu && field.frame === button.frame);
  const own = fields.filter(({ form }) => form === button.form);
  // A button outside every form may be the script that sends one; a link is not.
  return own.length > 0 || button.form !== '' || button.href !== '' ? own : fields;
}

export function sameGroup(radio: PageElement, other: PageElement): boolean {
  return (
    other.role === 'radio' &&
    other.form === radio.form &&
    other.attributes.name === radio.attributes.name &&
    other.section === radio.section
  );
}

function buttonsAmong(meaning: ButtonMeaning, elements: PageElement[]): PageElement[] {
  const { not } = BUTTONS[meaning];
  return elements.filter(
    (element) =>
      isPressable(element) &&
      element.role !== 'tab' &&
      element.role !== 'option' &&
      !element.inMenu &&
      fit({ strong: not }, element.name) === 0,
  );
}

export function matchButton(meaning: ButtonMeaning, among: PageElement[]): PageElement[] {
  return best(buttonsAmong(meaning, among), (button) => {
    const score = fit(BUTTONS[meaning], button.name.replace(/[₹$€£]\s?[\d,.]+/g, ''));
    const submits = button.submits && (score > 0 || meaning === 'submit' || meaning === 'signIn') ? 0.4 : 0;
    return (score + submits) * (button.href === '' ? 1 : 0.6);
  });
}

/** Whatever its words, the one real button that is not a way back is the way on. */
export function soleButton(meaning: ButtonMeaning, among: PageElement[]): PageElement[] {
  const buttons = buttonsAmong(meaning, among).filter(
    ({ role, name, attributes }) => role === 'button' && attributes.type !== '' && /\p{L}{2}/u.test(name),
  );
  return buttons.length === 1 ? buttons : [];
}
