// With no model and nothing taught, FinPilot follows the menu links that best match the errand's words, and stops
// there.
import { t } from '../../../../shared/language.ts';
import type { Request } from '../../../../shared/tasks/requests.ts';
import { phrase } from '../../../../shared/text.ts';
import { nameWords } from '../../../../shared/text/names.ts';
import { signsOut, isMenuLink } from '../../../bank/find/menu-links.ts';
import { uncover } from '../../../bank/page/notices.ts';
import { captionOf, isField, type PageState, type PageElement } from '../../../bank/page/page-state.ts';
import { TaskContext } from '../../runner/context.ts';
import { DeadEnd } from '../../runner/interruptions.ts';
import { traitsOf } from '../recipes/finding.ts';
import type { RecipeStep } from '../recipes/recipe.ts';
import { hasStrangeWords, topicsOf } from './goal.ts';

const MAX_LINKS = 3;
const DRAW_MS = 800;
/** Menu entries under which banks put miscellaneous services. */
const CATCH_ALL = /\b(services?|requests?|more)\b/i;

/** The link whose words have most to do with the errand, and say nothing else. */
function likeliestLink(state: PageState, request: Request, tried: string[]): PageElement | undefined {
  const topics = topicsOf(request.goal ?? '');
  const links = state.elements.filter(
    (link) =>
      isMenuLink(link, state) &&
      !link.elsewhere &&
      !signsOut(link) &&
      !tried.includes(link.name) &&
      !hasStrangeWords(link, request),
  );
  const score = ({ name }: PageElement): number =>
    topicsOf(name).filter(
      (topic) =>
        topics.includes(topic) && (topic.length > 2 || nameWords(`${name} ${request.goal ?? ''}`).includes(topic)),
    ).length;
  const [best] = links.filter((link) => score(link) > 0).sort((a, b) => score(b) - score(a));
  // Stop at the first page with a form: it is probably the one wanted, and another link would leave it.
  if (tried.length > 0 && state.elements.some((field) => isField(field) && !field.inMenu)) return undefined;
  return best && (tried.length === 0 || !best.inMenu || tried.every((name) => CATCH_ALL.test(name)))
    ? best
    : tried.length === 0
      ? links.find(({ name }) => CATCH_ALL.test(name))
      : undefined;
}

/** Opens the page, adds the way there to `steps`, and then offers to watch the user do the rest. */
export async function openLikeliestPage(context: TaskContext, steps: RecipeStep[]): Promise<never> {
  const { page, request } = context;
  const tried: string[] = [];
  let state = await page.look();
  if (state.covered) state = await uncover(page);
  for (let link; tried.length < MAX_LINKS && (link = likeliestLink(state, request, tried));) {
    const before = state;
    tried.push(link.name);
    steps.push({ do: 'click', ...traitsOf(link, state), menu: true });
    await page.press(link);
    context.did(`Opened “${captionOf(link)}”`, 'meaning');
    const changed = (now: PageState): PageState | false =>
      now.elements.at(-1)?.id !== before.elements.at(-1)?.id && now;
    state = (await page.waitFor(changed, DRAW_MS)) ?? (await page.look());
  }
  const opened = tried.at(-1);
  throw new DeadEnd(
    phrase(
      t`I have not been shown how to “${request.goal ?? ''}” at this bank.`,
      opened !== undefined && t`I have opened “${opened}”, which looks likeliest.`,
    ),
  );
}
