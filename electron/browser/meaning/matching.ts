import { isField, isPressable, type PageElement, type PageState } from '../page-state.ts';
import {
  BUTTONS,
  FIELDS,
  fit,
  PAGES,
  STRONG_FIT,
  type ButtonMeaning,
  type FieldMeaning,
  type PageMeaning,
  type Words,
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
  payees: { fields: PAYMENT, needsOneOf: ['payee'] },
  rollover: { fields: ['source', 'payee'], needsOneOf: ['source', 'payee'] },
  gold: { fields: ['amount', 'grams', 'source'], needsOneOf: ['amount', 'grams'] },
  addPayee: { fields: PAYMENT, needsOneOf: ['accountNumber'] },
  profile: { fields: ['phone', 'email', 'address'], needsOneOf: ['phone', 'email', 'address'] },
  history: { fields: ['source'], needsOneOf: ['source'] },
};

/** How well the things that name a field fit the words. What a person sees counts for most. */
export function fieldFit(words: Words, element: PageElement): number {
  const { name, id, placeholder } = element.attributes;
  const seen = element.role === 'radio' ? element.section : element.label;
  if (words.not && seen !== '' && fit({ strong: words.not }, seen) > 0) return 0;
  const spoken = element.role === 'radio' ? '' : element.name;
  return Math.max(
    fit(words, seen),
    fit(words, spoken) * 0.9,
    fit(words, placeholder) * 0.8,
    fit(words, name) * 0.6,
    fit(words, id) * 0.55,
  );
}

function canHold(meaning: FieldMeaning, element: PageElement): boolean {
  if (
    !isField(element) ||
    element.role === 'checkbox' ||
    element.secret ||
    element.inMenu ||
    element.attributes.type === 'search'
  )
    return false;
  if (element.role === 'textbox') return meaning !== 'source' || fieldFit(FIELDS.source, element) >= STRONG_FIT;
  return CHOSEN.includes(meaning) || (meaning === 'note' && element.role !== 'radio');
}

export function meaningOf(
  page: PageMeaning,
  element: PageElement,
): { meaning: FieldMeaning; score: number } | undefined {
  const scored = (FORMS[page]?.fields ?? [])
    .filter((meaning) => canHold(meaning, element))
    .map((meaning) => {
      // "Beneficiary account number" is a number to type, not a name.
      const number =
        meaning === 'accountNumber' && fieldFit(FIELDS.accountNumber, element) >= STRONG_FIT
          ? fieldFit(FIELDS.connection, element) >= STRONG_FIT
            ? -0.3
            : 0.3
          : 0;
      return { meaning, score: fieldFit(FIELDS[meaning], element) + number };
    });
  return scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0];
}

/** The best by score, and any that tie with it. */
export function best<T>(candidates: T[], score: (candidate: T) => number): T[] {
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

export interface Form {
  elements: PageElement[];
  /** Whether a heading or its button says that it is the form that was looked for. */
  titled: boolean;
}

/** The form on the page that serves the meaning. A page may hold several, each with an "Amount". */
export function formFor(page: PageMeaning, state: PageState): Form | undefined {
  const needsOneOf = FORMS[page]?.needsOneOf ?? [];
  const groups = Map.groupBy(
    state.elements.filter((element) => !element.inMenu),
    (element) => `${element.frame} ${element.form}`,
  );
  const heading =
    state.text.find((block) => block.kind === 'heading' && titleFit(page, [block.text]) !== 0)?.text ?? '';
  const forms = Array.from(groups.values(), (elements) => {
    const fields = elements.filter(isField);
    const meanings = new Set(fields.map((element) => meaningOf(page, element)?.meaning));
    const own = titleFit(
      page,
      fields.map((field) => field.section),
    );
    const title = own === 0 ? titleFit(page, [heading]) : own;
    const holds = needsOneOf.filter((meaning) => meanings.has(meaning)).length;
    return { elements, titled: title > 0, score: holds > 0 && title >= 0 ? holds + title * 2 + own : 0 };
  });
  return best(forms, (form) => form.score)[0];
}

/** The candidates for a field of the page's form: none, one, or several that are equally good. */
export function matchField(page: PageMeaning, meaning: FieldMeaning, state: PageState): PageElement[] {
  const fields = best(formFor(page, state)?.elements ?? [], (element) => {
    const found = meaningOf(page, element);
    return found?.meaning === meaning ? found.score - (element.disabled ? 0.2 : 0) : 0;
  });
  // The radio buttons of one group are one control.
  return fields.filter(
    (field, index) => field.role !== 'radio' || fields.findIndex((other) => sameGroup(field, other)) === index,
  );
}

export function sameGroup(radio: PageElement, other: PageElement): boolean {
  return (
    other.role === 'radio' &&
    other.form === radio.form &&
    other.attributes.name === radio.attributes.name &&
    other.section === radio.section
  );
}

export function matchButton(meaning: ButtonMeaning, among: PageElement[]): PageElement[] {
  const buttons = among.filter(
    (element) => isPressable(element) && element.role !== 'tab' && element.role !== 'option' && !element.inMenu,
  );
  return best(buttons, (button) => {
    const words: Words = BUTTONS[meaning];
    if (words.not && fit({ strong: words.not }, button.name) > 0) return 0;
    const score = fit(words, button.name.replace(/[₹$€£]\s?[\d,.]+/g, ''));
    const submits = button.submits && (score > 0 || meaning === 'submit' || meaning === 'signIn') ? 0.4 : 0;
    return (score + submits) * (button.href === '' ? 1 : 0.6);
  });
}
