// Telling one of the user's accounts from another, and choosing one on a page that shows one at a time.
import { numbersIn, sameParty, withoutBalance } from '../../../shared/text/names.ts';
import { isPrompt, matchChoice } from '../find/choices.ts';
import { looksLikeCommit } from '../find/commits.ts';
import { findControls } from '../find/controls.ts';
import { soleButton } from '../find/matching.ts';
import { isOwnAccount } from '../find/shapes.ts';
import { fieldFit, FIELDS, STRONG_FIT } from '../find/vocabulary.ts';
import type { BankPage } from '../page/bank-page.ts';
import { chooseOption, chosenIn, openOptions, optionsOf, type Pick } from '../page/chooser.ts';
import { isPressable, type PageElement, type PageState } from '../page/page-state.ts';

const NOT_ACCOUNTS = /^(pdf|csv|excel|xlsx?|last \d|all trans)/i;
export const SHOWS = /^\W*(show|view|go|display|get|check|apply|fetch|search|submit)\b/i;
export const DOWNLOADS = /download|export|e-?mail|\b(csv|pdf|excel|xlsx?|file)\b/i;

/** Those that the words name: by number where both have one, and else as any choice is matched. */
export function namedBy<T>(said: string, all: T[], labelOf: (each: T) => string): T[] {
  const numbered = all.filter((each) => numbersIn(labelOf(each)).length > 0 && sameParty(labelOf(each), said));
  if (numbersIn(said).length > 0 && numbered.length > 0) return numbered;
  const choices = all.map((each) => ({ each, label: labelOf(each) }));
  const found = matchChoice(withoutBalance(said), choices);
  if (found.kind === 'none') return [];
  const near = found.kind === 'one' ? [found.choice] : found.choices;
  // Another number is another account, whatever its name.
  return near
    .filter(({ label }) => numbersIn(said).length === 0 || numbersIn(label).length === 0)
    .map(({ each }) => each);
}

function offersAccounts(control: PageElement): boolean {
  const labels = control.role === 'combobox' ? [control.value] : control.options.map(({ label }) => label);
  const real = labels.filter((label) => !isPrompt(label));
  return real.length > 0 && real.every((label) => isOwnAccount(label) || /[x•*]{2}\s?\d|\d{8}/i.test(label));
}

/** The choice of the account to show. A payment's form has a choice of account too, which is not one. */
export function accountChooser(page: BankPage, state: PageState): PageElement | undefined {
  const pays = (control: PageElement): boolean =>
    state.elements.some(
      (field) =>
        field.role === 'textbox' &&
        field.form === control.form &&
        fieldFit(FIELDS.amount, field) >= STRONG_FIT &&
        !/\b(from|to|range)\b/i.test(field.label),
    );
  const lists = state.elements.filter(({ role, inMenu }) => (role === 'select' || role === 'combobox') && !inMenu);
  return [findControls(page.knowledge, state, 'history', 'source')[0]?.element, ...lists.filter(offersAccounts)].find(
    (control) =>
      control &&
      control.role !== 'textbox' &&
      !pays(control) &&
      !optionsOf(control, state).some(({ label }) => NOT_ACCOUNTS.test(label)),
  );
}

export function accountChosen(page: BankPage, state: PageState): string | undefined {
  const control = accountChooser(page, state);
  const shown = control && chosenIn(control, state);
  return shown ? withoutBalance(shown) : undefined;
}

function picksOf(page: BankPage, state: PageState, control: PageElement): Promise<Pick[]> | Pick[] {
  return control.role === 'combobox' ? openOptions(page, state, control) : optionsOf(control, state);
}

/** The accounts that the page lets one choose from. */
export async function accountsOnOffer(page: BankPage, state: PageState): Promise<string[]> {
  const control = accountChooser(page, state);
  const picks = control ? await picksOf(page, state, control) : [];
  // An open list may cover the menu, and choosing closes it.
  const [held = picks[0]] = namedBy(control?.value ?? '', picks, ({ label }) => label);
  if (control?.role === 'combobox' && held) await chooseOption(page, held);
  return picks.map(({ label }) => withoutBalance(label));
}

/** The button that shows what the chosen account holds. */
export function showButton(control: PageElement, { elements }: PageState): PageElement | undefined {
  const after = elements.slice(elements.findIndex(({ id }) => id === control.id) + 1);
  const beside = after.filter(
    (element) =>
      element.form !== '' &&
      element.form === control.form &&
      !element.unfolds &&
      element.role !== 'tab' &&
      !element.disabled &&
      !DOWNLOADS.test(element.name) &&
      !looksLikeCommit(element),
  );
  const worded = beside.find(
    (element) => isPressable(element) && SHOWS.test(element.name) && !/more/i.test(element.name),
  );
  return worded ?? soleButton('show', beside).find(({ submits, name }) => submits && !/next|prev|older/i.test(name));
}

/** Chooses the account, or with none named the one that the page offers first. False if it has no such account. */
export async function chooseAccount(page: BankPage, state: PageState, account: string | undefined): Promise<boolean> {
  const control = accountChooser(page, state);
  const picks = control ? await picksOf(page, state, control) : [];
  const [wanted, rival] = account === undefined ? [] : namedBy(account, picks, ({ label }) => label);
  const found = account === undefined || (wanted !== undefined && !rival);
  const pick = (found ? wanted : undefined) ?? picks.find(({ selected }) => selected) ?? picks[0];
  if (!pick || (!found && control?.role !== 'combobox')) return false;
  await chooseOption(page, pick);
  const chosen = await page.look();
  const again = accountChooser(page, chosen);
  const button = again && showButton(again, chosen);
  if (button) await page.press(button);
  return found;
}
