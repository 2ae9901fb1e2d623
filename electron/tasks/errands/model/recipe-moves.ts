// Converts an errand's moves to a recipe's steps, and back.
import { plainDecimal } from '../../../../shared/money.ts';
import type { Request } from '../../../../shared/tasks/requests.ts';
import { fieldsWith } from '../../../bank/find/matching.ts';
import { isMenuLink, isBareLink } from '../../../bank/find/menu-links.ts';
import { titleOf, optionsOf } from '../../../bank/page/chooser.ts';
import type { PageState } from '../../../bank/page/page-state.ts';
import { sumOf } from '../../../bank/read/text/figures-in-text.ts';
import { KEYS } from '../../../payment/action-lock.ts';
import { traitsOf } from '../recipes/finding.ts';
import { stepToday } from '../recipes/months.ts';
import type { RecipeStep, Recipe } from '../recipes/recipe.ts';
import { Replay, type FoundStep } from '../recipes/replay.ts';
import { newWords, optionSaid, answerFor } from '../recipes/values.ts';
import { Errand } from './errand.ts';
import { askAbout, askAmount, tick, type MoveResult } from './filling.ts';
import { sumAsked } from './goal.ts';
import type { ErrandMove } from './moves.ts';
import type { StartOver } from '../../runner/step-result.ts';

/** How to make a model's move again another day; undefined for one that need not be made again. */
export function stepFor(move: ErrandMove, state: PageState, request: Request, menu: boolean): RecipeStep | undefined {
  if (!('element' in move) || !move.element || move.do === 'taught') return undefined;
  const asked = sumAsked(request);
  const isAmount = move.do === 'type' && asked && sumOf(move.text, asked.currency)?.minor === asked.minor;
  return {
    do: move.do,
    ...traitsOf(move.element, state),
    ...(menu && { menu }),
    ...(isAmount ? { amount: true } : move.do === 'key' ? { text: move.key } : {}),
    ...(!isAmount && (move.do === 'type' || move.do === 'select') && { text: move.text }),
  };
}

/**
 * The move for a recipe's step. A step that a model found is checked as strictly as a new move. Undefined if it cannot
 * be made today.
 */
export function moveFor(found: FoundStep, replay: Replay, request: Request): ErrandMove | undefined {
  const [{ element }, { recipe }] = [found, replay];
  if (recipe.by) return { do: 'taught', element, found, replay };
  const step = stepToday(found.step, recipe);
  const sum = step?.amount ? sumAsked(request) : undefined;
  if (step?.do === 'ask' || (step?.amount && !sum)) return { do: 'ask', element, text: '' };
  if (step?.do === 'click') return { do: 'click', element };
  const key = KEYS.find((known) => known === step?.text);
  if (step?.do === 'key') return key && { do: 'key', element, key };
  const text = sum ? plainDecimal(sum.minor, 2) : (step?.text ?? '');
  return step?.do === 'type' || step?.do === 'select' ? { do: step.do, element, text } : undefined;
}

/** Fills a field as the user showed. */
export async function fillAsTaught(
  errand: Errand,
  recipe: Recipe,
  { step, element, state }: FoundStep,
): Promise<MoveResult | StartOver> {
  const { context } = errand;
  if (step.amount) return askAmount(errand, state, element);
  if (step.do === 'secret') {
    await context.page.conceal(element);
    return { worked: true, text: `Left “${titleOf(element)}” for you to type` };
  }
  if (step.do !== 'tick' && step.do !== 'untick')
    return askAbout(errand, state, element, answerFor(context, recipe, step, titleOf(element)));
  return element.checked === (step.do === 'tick')
    ? { worked: true, text: `Left “${titleOf(element)}” as it is` }
    : tick(errand, state, element);
}

/** A choice that the user left alone when teaching is still made if today's request names one of its options. */
export async function chooseWhatWasSaid(errand: Errand, recipe: Recipe, { element, state }: FoundStep): Promise<void> {
  const said = newWords(errand.context, recipe);
  const choosers = fieldsWith(element, state).filter(
    ({ role, checked }) => role === 'select' || (role === 'radio' && checked),
  );
  for (const field of choosers.filter((each) => !errand.hasFilled([each]))) {
    const named = optionSaid(optionsOf(field, state), said);
    if (named && !named.selected) await askAbout(errand, state, field, () => Promise.resolve(named.label));
  }
}

/**
 * Whether the press may need no approval. FinPilot does not know an errand's form, so only a press that was seen to
 * send nothing qualifies.
 */
export function mayBeFree({ step, element, state }: FoundStep): boolean {
  const leadsOn = step.opens === true || isBareLink(element) || element.unfolds === true || step.slot !== undefined;
  return step.do === 'click' && (isMenuLink(element, state) || (!step.writes && leadsOn));
}
