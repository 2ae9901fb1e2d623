import type { BankPage } from './bank-page.ts';
import { isPrompt } from './meaning/choices.ts';
import { sameGroup } from './meaning/matching.ts';
import { fit, SWITCHES, type SwitchMeaning } from './meaning/vocabulary.ts';
import { captionOf, type Option, type PageElement, type PageState } from './page-state.ts';

function optionOf(element: PageElement): Option {
  return { id: element.id, label: captionOf(element), value: element.value, selected: element.checked };
}

/** What a select or a group of radio buttons offers, without its "choose one" prompt. */
export function optionsOf(control: PageElement, state: PageState): Option[] {
  if (control.role !== 'radio') return control.options.filter((option) => !isPrompt(option.label));
  return state.elements.filter((other) => sameGroup(control, other) && !other.disabled).map(optionOf);
}

/** Chooses in one action. The caller reads the choice back. */
export async function chooseOption(
  page: BankPage,
  state: PageState,
  control: PageElement,
  option: Option,
): Promise<void> {
  const own = state.elements.find((element) => element.id === option.id);
  await (own ? page.press(own, own.role === 'tab' ? 'press' : 'choose') : page.select(control, option));
}

/** The tab, radio button or option that puts a form into a mode, such as selling and not buying. */
export function findSwitch(
  state: PageState,
  meaning: SwitchMeaning,
): { control: PageElement; option: Option } | undefined {
  const candidates = state.elements.flatMap((control) => {
    if (control.inMenu && control.role !== 'tab') return [];
    if (control.role === 'radio' || control.role === 'tab') return [{ control, option: optionOf(control) }];
    // A long list, or one with numbers in it, is of payees or accounts and not of modes.
    const modes = control.options.length <= 5 && !control.options.some((option) => /\d{3}/.test(option.label));
    return modes ? control.options.map((option) => ({ control, option })) : [];
  });
  const scored = candidates.map((candidate) => ({
    ...candidate,
    score: fit(SWITCHES[meaning], candidate.option.label),
  }));
  return scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0];
}
