import { kindNamed } from '../../../shared/banks/billers.ts';
import { isPrompt } from '../find/choices.ts';
import { looksLikeCommit } from '../find/commits.ts';
import { sameGroup } from '../find/matching.ts';
import { fit, PAGES, STRONG_FIT, SWITCHES, type SwitchMeaning } from '../find/vocabulary.ts';
import type { BankPage } from './bank-page.ts';
import { captionOf, isPressable, type Option, type PageElement, type PageState } from './page-state.ts';

const OPEN_MS = 1500;
/** A plain text field is given less time, since most have no suggestions to wait for. */
const PLAIN_FIELD_MS = 500;

/** An option together with the control that it belongs to; an item of a list is its own control. */
export interface Pick extends Option {
  control: PageElement;
}

export function pickOf(element: PageElement, control = element): Pick {
  const label = element.role === 'radio' || element.name !== '' ? captionOf(element) : element.row;
  return { id: element.id, label, value: element.value, selected: element.checked, control };
}

/** What a select or a group of radio buttons offers, without its "choose one" prompt. */
export function optionsOf(control: PageElement, state: PageState): Pick[] {
  // The prompt of a list that narrows a history, such as "All accounts", is a choice like any other.
  const isChoice = ({ label }: Option): boolean =>
    !isPrompt(label) && (label !== control.attributes.placeholder || /^\W*(all|any)\b/i.test(label));
  if (control.role !== 'radio') return control.options.filter(isChoice).map((option) => ({ ...option, control }));
  return state.elements
    .filter((other) => sameGroup(control, other) && !other.disabled)
    .map((radio) => pickOf(radio, control));
}

/** What a field is called. A radio button's own caption is one of its group's answers. */
export function titleOf(field: PageElement): string {
  return (field.role === 'radio' ? field.section : captionOf(field)).replace(/^[\s*]+|[\s*:]+$/g, '');
}

/** What the control shows as chosen. */
export function chosenIn(control: PageElement, state: PageState): string | undefined {
  if (control.role === 'select' || control.role === 'radio')
    return optionsOf(control, state).find((option) => option.selected)?.label;
  return isPrompt(control.value) || control.value === control.attributes.placeholder ? undefined : control.value;
}

/** The options that a custom drop-down shows once it is opened or, given `query`, once that is typed into it. */
export async function openOptions(
  page: BankPage,
  before: PageState,
  control: PageElement,
  query?: string,
): Promise<Pick[]> {
  const known = new Set(before.elements.map(({ id }) => id));
  const shown = (state: PageState): Pick[] | undefined => {
    const declared = state.elements.filter((element) => element.role === 'option');
    const fresh = state.elements.filter(
      (element) =>
        isPressable(element) &&
        !known.has(element.id) &&
        !element.inMenu &&
        !element.submits &&
        !looksLikeCommit(element),
    );
    const picks = (declared.length > 0 ? declared : fresh).map((element) => pickOf(element, control));
    const real = picks.filter(
      ({ label }) => !isPrompt(label) && !/^(no (results|match|options)|loading|searching)/i.test(label),
    );
    return real.length > 0 ? real : undefined;
  };
  if (query === undefined && control.expanded) return shown(before) ?? [];
  await (query === undefined ? page.press(control) : page.type(control, query, 'suggest'));
  const typeable = control.attributes.type !== '';
  return (
    (await page.waitFor(
      shown,
      control.role === 'textbox' || (typeable && query === undefined) ? PLAIN_FIELD_MS : OPEN_MS,
    )) ?? []
  );
}

/** Chooses in one action, whatever the kind of control. The caller reads the choice back. */
export async function chooseOption(page: BankPage, pick: Pick): Promise<void> {
  if (pick.control.role === 'select') return page.select(pick.control, pick);
  const own = (await page.look()).elements.find((element) => element.id === pick.id) ?? pick.control;
  return page.press(own);
}

function isItem(element: PageElement): boolean {
  const elsewhere = Object.values(PAGES).some((words) => fit(words, element.name) > 0.9);
  return (
    isPressable(element) &&
    !element.inMenu &&
    !element.disabled &&
    !element.submits &&
    !elsewhere &&
    !looksLikeCommit(element)
  );
}

/** Runs of like things to click that are not menus, such as payees in a list. The longest comes first. */
export function itemLists(state: PageState): Pick[][] {
  const items = state.elements.filter(
    (element) => isItem(element) && /\p{L}{2}|\d{4}/u.test(element.name.replace(/[₹$€£][\d,.]+k?/gi, '')),
  );
  const runs = Map.groupBy(items, ({ frame, role, section, attributes }) =>
    [frame, role, section, attributes.classes.split(' ')[0]].join('|'),
  );
  return Array.from(runs.values(), (run) => {
    // Where rows have the same "Select" button, or the same name, the row is what tells them apart.
    const byRow = (element: PageElement): boolean =>
      element.row !== '' &&
      (isPrompt(element.name) || run.some((other) => other !== element && other.name === element.name));
    const labelOf = ({ row, name }: PageElement): string => (isPrompt(name) ? row.replace(name, '').trim() : row);
    return run.map((element) => (byRow(element) ? { ...pickOf(element), label: labelOf(element) } : pickOf(element)));
  }).sort((a, b) => b.length - a.length);
}

/** Buttons, tabs or options that each name a kind of bill. */
export function categoriesOf(state: PageState): Pick[] {
  const fields = state.elements
    .filter((element) => element.role === 'select' || element.role === 'radio')
    .map((element) => optionsOf(element, state));
  const kindOf = ({ label }: Pick): unknown => kindNamed(label.split(/ [·/&] /)[0] ?? '');
  return (
    [...itemLists(state), ...fields].find(
      (run) => run.length >= 2 && run.filter(kindOf).length >= Math.max(2, run.length * 0.6),
    ) ?? []
  );
}

/** Modes of which a form is in one or the other. */
const OPPOSITES: Partial<Record<SwitchMeaning, SwitchMeaning>> = {
  buy: 'sell',
  sell: 'buy',
  byMoney: 'byWeight',
  byWeight: 'byMoney',
  ownAccount: 'otherPerson',
  otherPerson: 'ownAccount',
};

function switchAmong(picks: Pick[], meaning: SwitchMeaning): Pick | undefined {
  const scored = picks.map((pick) => ({ pick, score: fit(SWITCHES[meaning], pick.label.replace(/^\W+/u, '')) }));
  return scored.filter(({ score }) => score >= STRONG_FIT).sort((a, b) => b.score - a.score)[0]?.pick;
}

/** The tab, radio button or option that puts a form into a mode, such as selling and not buying. */
export function findSwitch(state: PageState, meaning: SwitchMeaning): Pick | undefined {
  // A long list, or one with numbers in it, is of payees or accounts and not of modes.
  const areModes = (labels: string[]): boolean => labels.length <= 5 && !labels.some((label) => /\d{3}/.test(label));
  const picks = state.elements.flatMap((control): Pick[] => {
    if (control.inMenu && control.role !== 'tab') return [];
    if (control.role === 'radio' || control.role === 'tab') return [pickOf(control)];
    if (control.role === 'combobox' && areModes([control.value]))
      return [{ ...pickOf(control), label: control.value, selected: true }];
    return areModes(control.options.map(({ label }) => label))
      ? control.options.map((option) => ({ ...option, control }))
      : [];
  });
  return switchAmong(picks, meaning);
}

/** Like {@link findSwitch}, but opens a custom drop-down that shows the opposite mode. */
export async function openSwitch(page: BankPage, meaning: SwitchMeaning): Promise<Pick | undefined> {
  const state = await page.look();
  const opposite = OPPOSITES[meaning] && findSwitch(state, OPPOSITES[meaning])?.control;
  return (
    findSwitch(state, meaning) ??
    (opposite?.role === 'combobox' ? switchAmong(await openOptions(page, state, opposite), meaning) : undefined)
  );
}
