import { useCallback, useState, type ReactNode } from 'react';
import { nameText } from '../../../shared/books/made-names.ts';
import type { Transaction } from '../../../shared/books/books.ts';
import type { Category } from '../../../shared/books/categories.ts';
import { t } from '../../../shared/language.ts';
import { Problem } from '../../components/notice.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { invoke } from '../../state/bridge.ts';
import type { Action } from '../../state/use-action.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import type { OpenBooks } from '../open-books.ts';
import { RuleFields } from './rule-fields.tsx';
import { formOf, readForm, type RuleForm } from './rule-form.ts';

interface RuleOffer {
  /** Whether the user has ticked it. The rule then sets the transaction's category too. */
  wanted: boolean;
  fields: ReactNode;
  /** Answers with whether it was saved. */
  save: (action: Action) => Promise<boolean>;
}

/** The offer, in a transaction's dialog, to make its category a rule. */
export function useRuleOffer(books: OpenBooks, transaction: Transaction, category: Category): RuleOffer {
  const { mode } = books;
  const transactionId = transaction.id;
  const [wanted, setWanted] = useState(false);
  // Until the user changes them, the conditions follow the category.
  const [edited, setEdited] = useState<RuleForm>();
  const load = useCallback(async () => {
    if (!wanted) return { ok: true as const, value: null };
    const reply = await invoke('rules:propose', { mode, transactionId, category });
    return reply.ok ? { ...reply, value: { merchant: reply.value.merchant, form: formOf(reply.value) } } : reply;
  }, [wanted, mode, transactionId, category]);
  const { result, outdated } = useLoaded<{ merchant: string; form: RuleForm } | null>(load);
  const proposed = wanted && result?.ok ? result.value : null;

  async function save(action: Action): Promise<boolean> {
    if (!proposed || outdated) return false;
    const { rule } = readForm(edited ?? proposed.form, { merchant: proposed.merchant, category });
    return rule !== undefined && (await action.run('rules:save', { mode, rule, transactionId })).ok;
  }

  const fields = (
    <>
      <label className="tick">
        <input type="checkbox" checked={wanted} onChange={(event) => setWanted(event.target.checked)} />
        <span>
          <Sentence words={(merchant) => t`Always use this for ${merchant}, past and future`}>
            <bdi>{nameText(transaction.merchant)}</bdi>
          </Sentence>
        </span>
      </label>
      {proposed && (
        <RuleFields
          key={String(proposed.form.unsureOnly)}
          books={books}
          merchant={proposed.merchant}
          category={category}
          transactionId={transactionId}
          form={edited ?? proposed.form}
          onChange={setEdited}
        />
      )}
      <Problem text={wanted && result?.ok === false ? result.message : null} />
    </>
  );
  return { wanted, fields, save };
}
