import { kindNamed, kindsOf } from '../../../shared/billers.ts';
import { leadingName } from '../../../shared/text/names.ts';
import { matchChoice } from '../../bank/find/choices.ts';
import type { Found } from '../../bank/find/controls.ts';
import { categoriesOf, chooseOption, itemLists, openOptions, optionsOf, type Pick } from '../../bank/page/chooser.ts';
import type { PageState } from '../../bank/page/page-state.ts';
import { FormContext } from '../form-context.ts';
import type { ChosenSlot } from '../workflow.ts';

/** What the page offers for a slot, however it presents it. */
export interface Menu {
  /** Absent for a list of things to click. */
  control: Found | undefined;
  picks: Pick[];
  state: PageState;
  /** The picks are kinds of bill, each of which leads to billers. */
  categories?: true;
}

function offers(picks: Pick[], said: string | undefined): boolean {
  return said !== undefined && matchChoice(said, picks).kind !== 'none';
}

/** A type-ahead offers only what is typed, so the words are tried whole and then by their start. */
async function suggestions(
  context: FormContext,
  control: Found,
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

async function present(context: FormContext, slot: ChosenSlot, said: string | undefined): Promise<Menu> {
  const state = await context.page.look();
  const control = context.control(state, slot);
  if (!control) {
    const kinds = new Set(categoriesOf(state).map(({ id }) => id));
    const lists = slot === 'payee' ? itemLists(state).filter((list) => !list.some(({ id }) => kinds.has(id))) : [];
    return {
      control,
      state,
      picks: lists.find((list) => offers(list, said)) ?? lists.find((list) => list.length >= 2) ?? [],
    };
  }
  const { role, disabled } = control.element;
  // Saved payees may stand beside the field, and fill it and the rest of their details when clicked.
  const saved =
    slot === 'payee' && role === 'textbox' && said !== undefined
      ? itemLists(state).find((list) => matchChoice(said, list).kind === 'one')
      : undefined;
  if (saved && !categoriesOf(state).some(({ id }) => id === saved[0]?.id))
    return { control: undefined, state, picks: saved };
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

export async function menuFor(context: FormContext, slot: ChosenSlot, said: string | undefined): Promise<Menu> {
  const menu = await present(context, slot, said);
  const isBill = slot === 'payee' && (context.form.page === 'billPay' || context.form.page === 'cardPay');
  const ownCategories = categoriesOf(menu.state).some(({ control }) => control.id === menu.control?.element.id);
  const settled = said !== undefined && matchChoice(said, menu.picks).kind === 'one';
  return isBill && !settled && !ownCategories ? throughCategories(context, menu, said) : menu;
}
