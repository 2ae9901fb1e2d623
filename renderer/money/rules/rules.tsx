import { useId, useState, type ReactNode } from 'react';
import { nameText } from '../../../shared/books/made-names.ts';
import type { Rule } from '../../../shared/books/learning.ts';
import { t } from '../../../shared/language.ts';
import { formatMoney, minor, type Currency } from '../../../shared/money.ts';
import { countText } from '../../../shared/text.ts';
import { Button } from '../../components/button.tsx';
import { Field } from '../../components/forms/field.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import { Problem } from '../../components/notice.tsx';
import { Section } from '../../components/section.tsx';
import { singleClick } from '../../components/single-click.ts';
import { useAction } from '../../state/use-action.ts';
import { categoryOf } from '../category-names.ts';
import { CategoryPicker } from '../category-picker.tsx';
import type { OpenBooks } from '../open-books.ts';
import { RuleFields } from './rule-fields.tsx';
import { formOf, readForm } from './rule-form.ts';

/** A longer list is searched. */
const RULES_SHOWN = 30;

function conditionsInWords({ direction, leastMinor, mostMinor, words, unsureOnly }: Rule, currency: Currency): string {
  const [least, most] = [leastMinor, mostMinor].map((size) =>
    size === undefined ? undefined : formatMoney({ minor: minor(size), currency }),
  );
  const between = least === most ? t`of ${least ?? ''}|amount` : t`from ${least ?? ''} to ${most ?? ''}`;
  return [
    direction ? { in: t`Money in`, out: t`Money out` }[direction] : t`Money in and out`,
    least && most ? between : (least && t`of at least ${least}`) || (most && t`of at most ${most}`),
    words && t`with “${words}”`,
    unsureOnly && t`that nothing else explains`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function Rules({ books }: { books: OpenBooks }): ReactNode {
  const { rules, mode, categories, currency } = books;
  const { problem, run } = useAction();
  const [changing, setChanging] = useState<Rule | null>(null);
  const [sought, setSought] = useState('');
  const found = rules
    .filter(({ merchant }) => nameText(merchant).toLowerCase().includes(sought.trim().toLowerCase()))
    .reverse();
  const search = (rules.length > RULES_SHOWN || sought !== '') && (
    <Field label={t`Find a merchant`} type="search" value={sought} onText={setSought} />
  );
  return (
    <Section title={t`Category rules`} tools={search}>
      {rules.length === 0 && (
        <p className="soft">{t`None yet. Make one when you correct a transaction’s category, or review what is unsure.`}</p>
      )}
      <ul className="entries">
        {found.slice(0, RULES_SHOWN).map((rule) => (
          <li key={rule.id}>
            <div className="entry-text">
              <p>
                <bdi className="entry-name">{nameText(rule.merchant)}</bdi> <span className="soft">{t`is`}</span>{' '}
                <bdi>{categoryOf(categories, rule.category).name}</bdi>
              </p>
              <p className="soft small">
                <bdi>{conditionsInWords(rule, currency)}</bdi>
              </p>
            </div>
            <Button
              compact
              aria-label={t`Edit the rule for ${nameText(rule.merchant)}`}
              onClick={() => setChanging(rule)}
            >{t`Edit`}</Button>
            <Button
              compact
              aria-label={t`Forget the rule for ${nameText(rule.merchant)}`}
              onClick={singleClick(() => void run('rules:forget', { mode, ruleId: rule.id }))}
            >{t`Forget`}</Button>
          </li>
        ))}
      </ul>
      {found.length > RULES_SHOWN && (
        <p className="soft small">
          {found.length - RULES_SHOWN === 1
            ? t`Search to see 1 older rule.`
            : t`Search to see ${countText(found.length - RULES_SHOWN)} older rules.`}
        </p>
      )}
      {found.length === 0 && rules.length > 0 && <p className="soft">{t`No rule is for a merchant of that name.`}</p>}
      <Problem text={problem} />
      {changing && <RuleDialog books={books} rule={changing} onClose={() => setChanging(null)} />}
    </Section>
  );
}

function RuleDialog({ books, rule, onClose }: { books: OpenBooks; rule: Rule; onClose: () => void }): ReactNode {
  const { id: ruleId, merchant } = rule;
  const field = useId();
  const [category, setCategory] = useState(rule.category);
  const [form, setForm] = useState(() => formOf(rule));
  const action = useAction();

  async function save(): Promise<void> {
    const changed = readForm(form, { merchant, category }).rule;
    if (changed && (await action.run('rules:save', { mode: books.mode, rule: changed, ruleId })).ok) onClose();
  }

  return (
    <FormDialog
      title={t`Rule for ${nameText(merchant)}`}
      description={t`It holds for past and future transactions, except those that you set yourself.`}
      confirm={t`Save`}
      action={action}
      onConfirm={save}
      onClose={onClose}
    >
      <div className="field">
        <label htmlFor={field}>{t`Category`}</label>
        <CategoryPicker id={field} books={books} value={category} onPick={setCategory} />
      </div>
      <RuleFields
        books={books}
        merchant={merchant}
        category={category}
        ruleId={ruleId}
        form={form}
        onChange={setForm}
      />
    </FormDialog>
  );
}
