import { kindNamed, kindsOf } from '../../../../shared/banks/billers.ts';
import { leadingName } from '../../../../shared/text/names.ts';
import { matchChoice } from '../../../bank/find/choices.ts';
import type { FoundControl } from '../../../bank/find/controls.ts';
import { namesOtherPage } from '../../../bank/find/leads.ts';
import { isOwnAccount, listsParties } from '../../../bank/find/shapes.ts';
import { FIELDS, fit, STRONG_FIT } from '../../../bank/find/vocabulary.ts';
import {
  categoriesOf,
  chooseOption,
  itemLists,
  openOptions,
  optionsOf,
  type Pick,
} from '../../../bank/page/chooser.ts';
import type { PageElement, PageState } from '../../../bank/page/page-state.ts';
import { FormContext } from '../../runner/form-context.ts';
import type { ChosenSlot } from '../../workflow.ts';
import { billRows } from './bill-rows.ts';
import { notePayees } from '../../memory/seen-payees.ts';
import { closeLookUp, lookUpFor, openLookUp } from './look-up.ts';

const MAX_TABS = 6;

/** What the page offers for a slot, however it presents it. */
export interface Menu {
  /** Absent for a list of things to click. */
  control: FoundControl | undefined;
  picks: Pick[];
  state: PageState;
  /** The picks are kinds of bill, each of which leads to billers. */
  categories?: true;
  /** The picks are in a look-up window or box, which is open. */
  lookUp?: true;
  /** The picks are bills in a list, each with a form of its own. */
  rows?: true;
  /** The picks are short cuts to filling in this field, and may do nothing. */
  beside?: PageElement;
}

function offers(picks: Pick[], said: string | undefined): boolean {
  return said !== undefined && matchChoice(said, picks).kind !== 'none';
}

/**
 * Whether one of the picks is exactly the one named. {@link offers} also accepts a near miss, such as "Tata Power" for
 * "Tata Play".
 */
export function lists(picks: Pick[], said: string): boolean {
  return picks.some((pick) => matchChoice(said, [pick]).kind === 'one');
}

/** A type-ahead offers only what is typed, so the words are tried whole and then by their start. */
async function suggestions(
  context: FormContext,
  control: FoundControl,
  state: PageState,
  said: string | undefined,
): Promise<Pick[]> {
  const { element } = control;
  const typeable = element.attributes.type !== '';
  const opened =
    element.role === 'combobox' && (!typeable || said === undefined || kindNamed(said))
      ? await openOptions(context.page, state, element)
      : [];
  if (!typeable || said === undefined || offers(opened, said)) return opened;
  const name = leadingName(said);
  for (const query of new Set(element.role === 'textbox' ? [name] : [name, name.slice(0, 3)])) {
    const picks = await openOptions(context.page, state, element, query);
    if (picks.length > 0) return picks;
  }
  return opened;
}

/** Where the form has no field for it: a list of payees to click, or tiles of accounts among the form's own controls. */
function listedFor(context: FormContext, state: PageState, slot: ChosenSlot, said: string | undefined): Pick[] {
  if (slot === 'connection') return [];
  const kinds = new Set(categoriesOf(state).map(({ id }) => id));
  const runs = itemLists(state).filter((list) => !list.some(({ id }) => kinds.has(id)));
  const plural = runs.filter((list) => list.length >= 2);
  // A list without the name in it is offered only if it is plainly of payees, and the form has no other way to name one.
  const isOfPayees = (list: Pick[]): boolean =>
    listsParties(list.map(({ label }) => label)) &&
    list.every(({ control }) => control.href === '' || fit(FIELDS.payee, control.section) >= STRONG_FIT) &&
    !context.control(state, 'accountNumber');
  if (slot === 'payee') return runs.find((list) => offers(list, said)) ?? plural.find(isOfPayees) ?? [];
  const form = context.control(state, 'amount')?.element.form;
  const isTile = ({ label, control }: Pick): boolean =>
    isOwnAccount(label) && control.form !== '' && control.form === form && control.href === '';
  return plural.find((list) => list.every(isTile)) ?? [];
}

async function present(context: FormContext, slot: ChosenSlot, said: string | undefined): Promise<Menu> {
  const state = await context.page.look();
  const control = context.control(state, slot);
  if (!control) return { control, state, picks: listedFor(context, state, slot, said) };
  const { role, disabled } = control.element;
  const opener = role === 'textbox' && !context.parts.payments.armed ? lookUpFor(control.element, state) : undefined;
  if (opener && (slot === 'payee' || control.element.value === ''))
    return { control, state, picks: await openLookUp(context.page, state, opener, said), lookUp: true };
  // Saved payees may stand beside the field, and fill it and the rest of their details when clicked.
  const saved =
    slot === 'payee' && role === 'textbox' && said !== undefined
      ? itemLists(state).find((list) => matchChoice(said, list).kind === 'one')
      : undefined;
  if (saved && !categoriesOf(state).some(({ id }) => id === saved[0]?.id))
    return { control: undefined, state, picks: saved, beside: control.element };
  if (role === 'select' || role === 'radio') return { control, state, picks: optionsOf(control.element, state) };
  const suggests = !disabled && (role === 'combobox' || slot === 'payee');
  return { control, state, picks: suggests ? await suggestions(context, control, state, said) : [] };
}

/** Some sites show billers only under a category. The likely ones are opened first, and the rest if need be. */
async function throughCategories(context: FormContext, first: Menu, said: string | undefined): Promise<Menu> {
  const categories = categoriesOf(first.state);
  if (categories.length === 0) return first;
  const all: Menu = { control: undefined, state: first.state, picks: categories, categories: true };
  if (said === undefined) return all;
  const kinds = [kindNamed(said), ...kindsOf(said)];
  const likely = categories.filter(
    ({ label }) => kindsOf(label).some((kind) => kinds.includes(kind)) || label === said,
  );
  let nearest: Pick | undefined;
  for (const category of [...likely, ...categories.filter((other) => !likely.includes(other))]) {
    const menu = await open(context, category, said);
    const typed = menu.control?.element.role === 'textbox';
    const isLikely = likely.includes(category);
    if (matchChoice(said, menu.picks).kind === 'one' || (isLikely && (offers(menu.picks, said) || typed))) return menu;
    // Where a kind of bill is all that the form asks for, it is the payee.
    if (isLikely && menu.picks.length === 0 && !menu.control)
      return { ...menu, picks: [{ ...category, selected: true }] };
    if (isLikely || offers(menu.picks, said)) nearest ??= category;
  }
  return nearest ? open(context, nearest, said) : all;
}

async function open(context: FormContext, { label }: Pick, said: string): Promise<Menu> {
  const category = categoriesOf(await context.page.look()).find((other) => other.label === label);
  if (category && !category.selected) {
    await chooseOption(context.page, category);
    context.did(`Opened “${label}”`, 'its label');
  }
  return present(context, 'payee', said);
}

/** A form may keep some of its payees under another tab, such as "Other bank" beside "Own accounts". */
async function throughTabs(context: FormContext, first: Menu, said: string): Promise<Menu> {
  const { page } = context;
  // The tab in front may be named for a list, as "Pending bills" is, and is still the one to come back to.
  const isHome = ({ name }: PageElement): boolean =>
    first.state.elements.some((tab) => tab.checked && tab.name === name);
  const tabsOn = ({ elements }: PageState): PageElement[] =>
    elements.filter((tab) => tab.role === 'tab' && (isHome(tab) || !namesOtherPage(context.form.page, tab.name)));
  const tabs = tabsOn(first.state);
  const home = tabs.find(({ checked }) => checked);
  const others = tabs.filter((tab) => tab !== home);
  if (!home || others.length === 0 || tabs.length > MAX_TABS) return first;
  const show = async ({ name }: PageElement): Promise<Menu> => {
    const tab = tabsOn(await page.look()).find((each) => each.name === name);
    if (tab) await page.press(tab);
    return present(context, 'payee', said);
  };
  const typesIt = ({ control, state }: Menu): boolean =>
    control?.element.role === 'textbox' || context.control(state, 'accountNumber') !== undefined;
  const hasNearMiss = offers(first.picks, said);
  let typed: PageElement | undefined;
  for (const tab of others) {
    const menu = await show(tab);
    if (hasNearMiss ? lists(menu.picks, said) : offers(menu.picks, said)) {
      context.did(`Opened “${tab.name}”`, 'its label');
      return menu;
    }
    if (menu.lookUp) await closeLookUp(page);
    else if (typesIt(menu)) typed ??= tab;
  }
  // Someone who is in no list is paid where a number can be typed, if the user gave one or nobody is listed at all.
  const mayType = context.request.accountNumber !== undefined || first.picks.every(({ label }) => isOwnAccount(label));
  return show(typed && mayType && !hasNearMiss ? typed : home);
}

export async function menuFor(context: FormContext, slot: ChosenSlot, said: string | undefined): Promise<Menu> {
  const menu = await present(context, slot, said);
  if (slot === 'payee' && menu.picks.length > 0) {
    const labels = menu.picks.map(({ label }) => label);
    notePayees(context.parts.store, context.parts.bank.site(), context.request.type, labels);
  }
  if (slot !== 'payee' || menu.lookUp || (said !== undefined && matchChoice(said, menu.picks).kind === 'one'))
    return menu;
  const isBill = context.form.page === 'billPay' || context.form.page === 'cardPay';
  const categories = isBill ? categoriesOf(menu.state) : [];
  if (categories.length > 0 && billRows(menu.state).length === 0)
    return categories.some(({ control }) => control.id === menu.control?.element.id)
      ? menu
      : throughCategories(context, menu, said);
  if (isBill && menu.control) return menu;
  const typed = menu.control?.element.role === 'textbox' || context.control(menu.state, 'accountNumber');
  const mayLook = said !== undefined && !lists(menu.picks, said) && !typed && !context.parts.payments.armed;
  const found = mayLook ? await throughTabs(context, menu, said) : menu;
  const rows = isBill && !found.control && !context.control(found.state, 'amount') ? billRows(found.state) : [];
  return rows.length > 0 && !offers(found.picks, said) ? { ...found, picks: rows, rows: true } : found;
}
