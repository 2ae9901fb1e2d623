// IMPS, NEFT or RTGS. The user is asked once for each bank.
import { t } from '../../../../shared/language.ts';
import { chooseOption, itemLists, openOptions, optionsOf, pickOf, type Pick } from '../../../bank/page/chooser.ts';
import type { PageElement, PageState } from '../../../bank/page/page-state.ts';
import { PageTrouble } from '../../../bank/page/trouble.ts';
import { markOf } from '../../../bank/profiles/site-profile.ts';
import type { FormContext } from '../../runner/form-context.ts';

/** The key of the answer in a request's `extras` and in a bank's saved answers. */
const RAIL = 'Transfer by';
const RAILS = /\b(IMPS|NEFT|RTGS)\b/gi;
/** The RBI allows nothing smaller over RTGS, and NPCI nothing larger over IMPS. */
const [LEAST_RTGS_MINOR, MOST_IMPS_MINOR] = [2_00_000_00, 5_00_000_00];
const READ_BACK_MS = 1000;

function railIn(text: string): string | undefined {
  const [rail, another] = new Set(text.toUpperCase().match(RAILS));
  return another ? undefined : rail;
}

function railsAmong(picks: Pick[]): Pick[] | undefined {
  const rails = picks.filter(({ label }) => railIn(label) && !/\d{4}/.test(label.replace(/[₹][\d,]+/g, '')));
  const kinds = new Set(rails.map(({ label }) => railIn(label)));
  return kinds.size >= 2 && kinds.size === rails.length ? rails : undefined;
}

/**
 * The rails that are visible without opening anything. On an armed page only form fields count, since tabs and tiles
 * may not be pressed.
 */
function railsOn(state: PageState, armed: boolean): Pick[] | undefined {
  const usable = state.elements.filter(({ disabled }) => !disabled);
  const fields = usable
    .filter(({ role }) => role === 'select' || role === 'radio')
    .map((field) => optionsOf(field, state));
  const tabs = usable.filter(({ role }) => role === 'tab').map((tab) => pickOf(tab));
  return [...fields, ...(armed ? [] : [tabs, ...itemLists(state)])].map(railsAmong).find(Boolean);
}

function railDropDown({ elements }: PageState): PageElement | undefined {
  return elements.find(
    ({ role, value, label, disabled }) =>
      role === 'combobox' &&
      !disabled &&
      ((railIn(value) && !/\d{4}/.test(value)) || /\b(mode|via|rail)\b/i.test(label)),
  );
}

/** The one that the command names, or else the usual one, if it can carry the amount. */
function knownRail({ request, record }: FormContext, saved: string | undefined): string | undefined {
  const minor = request.amount?.kind === 'exact' ? request.amount.minor : undefined;
  const cannotCarry =
    minor !== undefined && (saved === 'RTGS' ? minor < LEAST_RTGS_MINOR : saved === 'IMPS' && minor > MOST_IMPS_MINOR);
  return request.extras?.[RAIL] ?? railIn(record.task.command) ?? (cannotCarry ? undefined : saved);
}

/** Chooses the rail, if the form now offers a choice of them and none has been made. */
export async function chooseRail(context: FormContext): Promise<void> {
  const { page, form, parts } = context;
  if (form.page !== 'transfer' || form.taught.size > 0 || form.extras.some(({ key }) => key === RAIL)) return;
  const state = await page.look();
  const dropDown = railDropDown(state);
  const shown = railsOn(state, parts.payments.armed);
  const rails = shown ?? (dropDown && railsAmong(await openOptions(page, state, dropDown)));
  if (!rails) return;

  const saved = context.approach.reusesAnswers ? context.bankAnswer(RAIL) : undefined;
  const named = (rail: string | undefined): Pick | undefined => rails.find(({ label }) => railIn(label) === rail);
  const choices = rails.map(({ label }) => ({ label: railIn(label) ?? label }));
  const text = t`The bank’s form asks for the way to send it. Which shall I use? I will remember it for this bank.`;
  const pick = named(knownRail(context, saved)) ?? named(await context.askForForm(RAIL, { text, choices }));
  const rail = pick && railIn(pick.label);
  if (!pick || !rail) return;
  if (saved === undefined && context.request.extras?.[RAIL]) form.bankAnswers[RAIL] = rail;
  if (!pick.selected || !shown) await chooseOption(page, pick);

  // Tiles may show the choice in a way that cannot be read. The review, if there is one, then shows it.
  const chosen = (now: PageState): string | undefined =>
    railIn((shown ? railsOn(now, false)?.find(({ selected }) => selected)?.label : railDropDown(now)?.value) ?? '');
  const kept = await page.waitFor((now) => chosen(now) === rail, READ_BACK_MS);
  if (!kept && chosen(await page.look()) !== undefined)
    throw new PageTrouble(t`the form would not switch to “${rail}”`);
  const isReadable = kept === true && ['select', 'radio', 'combobox'].includes(pick.control.role);
  form.extras.push({
    key: RAIL,
    label: t`Sent by`,
    value: rail,
    held: pick.label,
    mark: markOf(pick.control),
    passed: !isReadable,
  });
  context.did(`Chose “${rail}”`, 'its label');
}
