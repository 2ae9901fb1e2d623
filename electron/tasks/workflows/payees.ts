import { t } from '../../../shared/language.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import { countText, phrase } from '../../../shared/text.ts';
import { afterName, leadingName, sameName } from '../../../shared/text/names.ts';
import type { Saying } from '../chat.ts';
import { quotedList } from '../wording.ts';
import type { Workflow } from '../workflow.ts';

const MAX_PAYEES = 100;

function say(all: string[], { payee: said }: Request): Saying {
  const add = { label: t`Add a payee`, says: 'Add a payee' };
  if (all.length === 0) return { text: t`I found no saved payees.`, card: { kind: 'suggestions', suggestions: [add] } };
  const named = said === undefined ? [] : all.filter((label) => sameName(label, said));
  const rows = (named.length > 0 ? named : all)
    .slice(0, MAX_PAYEES)
    .map((label) => [leadingName(label), afterName(label)]);
  const columns = [t`Payee`, t`Account`].map((title) => ({ title, numeric: false }));
  const text =
    named.length > 0
      ? t`Yes, the bank lists ${quotedList(named.map(leadingName))}.`
      : phrase(
          said && t`The bank lists nothing under “${said}”.`,
          !said &&
            (all.length === 1 ? t`You have one saved payee.` : t`You have ${countText(all.length)} saved payees.`),
          all.length > MAX_PAYEES && t`These are the first ${MAX_PAYEES}.`,
        );
  const suggestions = [{ label: t`Send money`, says: 'Send money' }, add];
  return { text, card: { kind: 'table', table: { columns, rows }, suggestions } };
}

export default {
  type: 'PAYEES',
  description: 'list the saved payees',
  title: () => t`Show my payees`,
  nodes: { answer: { do: 'answer', from: 'payees', say } },
} satisfies Workflow;
