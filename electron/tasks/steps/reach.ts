import { chooseOption, findSwitch } from '../../browser/chooser.ts';
import { formFor } from '../../browser/meaning/matching.ts';
import { PAGE_NAMES, type PageMeaning, type SwitchMeaning } from '../../browser/meaning/vocabulary.ts';
import { reach } from '../../browser/navigation.ts';
import { PageTrouble } from '../../browser/trouble.ts';
import { FilledForm } from '../filled-form.ts';
import { Impossible } from '../interruptions.ts';
import type { Walk } from '../walk.ts';

export async function reachForm(walk: Walk, meaning: PageMeaning): Promise<void> {
  const { method, state } = await reach(walk.page, {
    meaning,
    // A form that nothing names could be any form, unless a link to this very page led here.
    recognise: (seen, led) => {
      const form = formFor(meaning, seen);
      return form && (form.titled || led) ? form : undefined;
    },
  });
  walk.parts.bank.currency(state);
  walk.form = new FilledForm(meaning);
  walk.did(`Opened ${PAGE_NAMES[meaning]}`, method);
}

/** Returns whether the form has that mode. */
export async function switchTo(walk: Walk, meaning: SwitchMeaning, required = false): Promise<boolean> {
  const { page } = walk;
  const state = await page.look();
  const found = findSwitch(state, meaning);
  if (!found && required) throw new Impossible(`I could not find a way to ${meaning} on this site.`);
  if (!found || found.option.selected) return found !== undefined;
  await chooseOption(page, state, found.control, found.option);
  const taken = await page.waitFor((now) => findSwitch(now, meaning)?.option.selected, 1000);
  if (!taken) throw new PageTrouble(`the form would not switch to “${found.option.label}”`);
  walk.did(`Switched to “${found.option.label}”`, 'meaning');
  return true;
}
