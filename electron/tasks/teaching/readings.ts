// The user shows the way to a page that FinPilot only reads.
import { t } from '../../../shared/language.ts';
import type { Request } from '../../../shared/requests.ts';
import { pageNames } from '../../bank/find/titles.ts';
import type { PageMeaning } from '../../bank/find/vocabulary.ts';
import { TaskContext } from '../context.ts';
import { stepsShown } from './shown-steps.ts';
import { watch } from './watch.ts';

function pageRead({ type }: Request): PageMeaning {
  if (type === 'BALANCE' || type === 'PLAN') return 'accounts';
  return type === 'TRANSACTIONS' || type === 'SYNC' ? 'history' : 'bills';
}

export async function learnReading(context: TaskContext): Promise<void> {
  const { page, request } = context;
  const meaning = pageRead(request);
  const invitation = t`Go to ${pageNames()[meaning]} in the bank view, starting from its menu.`;
  const shown = stepsShown(await watch(context, { invitation }));
  const presses = shown.filter(({ kind, element }) => kind === 'press' && !element.submits);
  page.knowledge.noteRoute(
    meaning,
    presses.flatMap(({ openers, element }) => [...openers.slice(-1), element]),
    'user',
  );
}
