import { useCallback, useId, useState, type ReactNode } from 'react';
import type { RuleChange, RuleDraft, RulePreview } from '../../../shared/books/learning.ts';
import { t } from '../../../shared/language.ts';
import { listed } from '../../../shared/plan/wording.ts';
import { countText } from '../../../shared/text.ts';
import { Field } from '../../components/forms/field.tsx';
import { Notice, Problem } from '../../components/notice.tsx';
import { Select } from '../../components/forms/select.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { invoke } from '../../state/bridge.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { formatCount, formatExact } from '../../wording/amounts.ts';
import { categoryOf } from '../category-names.ts';
import type { OpenBooks } from '../open-books.ts';
import { readForm, type RuleForm } from './rule-form.ts';
import './rules.css';

function directionNames(): Record<RuleForm['direction'], string> {
  return { both: t`In and out`, out: t`Money out`, in: t`Money in` };
}

const CHANGES_NAMED = 3;

interface Props extends Pick<RuleDraft, 'merchant' | 'category'>, Pick<RuleChange, 'ruleId' | 'transactionId'> {
  books: OpenBooks;
  form: RuleForm;
  onChange: (form: RuleForm) => void;
}

/** A rule's conditions, and what saving it would change. */
export function RuleFields({ books, form, onChange, merchant, category, ruleId, transactionId }: Props): ReactNode {
  const field = useId();
  const [offersUnsure] = useState(form.unsureOnly);
  const { problems } = readForm(form, { merchant, category });
  const { mode } = books;
  const load = useCallback(async () => {
    const { rule } = readForm(form, { merchant, category });
    return rule ? invoke('rules:preview', { mode, rule, ruleId, transactionId }) : { ok: true as const, value: null };
  }, [form, merchant, category, mode, ruleId, transactionId]);
  const { result, outdated } = useLoaded<RulePreview | null>(load, books.revision);
  const typed = (name: 'least' | 'most' | 'words', label: string, placeholder: string): ReactNode => (
    <Field
      label={label}
      placeholder={placeholder}
      inputMode={name === 'words' ? undefined : 'decimal'}
      value={form[name]}
      problem={problems[name]}
      onText={(text) => onChange({ ...form, [name]: text })}
    />
  );

  return (
    <div className="stack rule-fields" role="group" aria-label={t`The rule’s conditions`}>
      <div className="rule-conditions">
        <div className="field">
          <label htmlFor={field}>{t`Direction`}</label>
          <Select
            id={field}
            options={Object.keys(directionNames())}
            nameOf={(option) => directionNames()[option as RuleForm['direction']]}
            value={form.direction}
            onPick={(option) => onChange({ ...form, direction: option as RuleForm['direction'] })}
          />
        </div>
        {typed('words', t`Narration has`, t`Any words`)}
        {typed('least', t`At least`, t`Any amount`)}
        {typed('most', t`At most`, t`Any amount`)}
      </div>
      {offersUnsure && (
        <label className="tick">
          <input
            type="checkbox"
            checked={form.unsureOnly}
            onChange={(event) => onChange({ ...form, unsureOnly: event.target.checked })}
          />
          {t`Only where FinPilot is unsure`}
        </label>
      )}
      <div role="status" aria-busy={outdated}>
        {!result && <p className="soft">{t`Counting what it would change…`}</p>}
        {result?.ok && result.value && <Effect preview={result.value} books={books} category={category} />}
      </div>
      <Problem text={result?.ok === false ? result.message : null} />
    </div>
  );
}

function Effect({ preview, books, category }: { preview: RulePreview } & Pick<Props, 'books' | 'category'>): ReactNode {
  const { changes, already, overruled, leftOut, released } = preview;
  const to = categoryOf(books.categories, category);
  const count = changes.reduce((sum, change) => sum + change.count, 0);
  const sums = [...Map.groupBy(changes, ({ currency }) => currency)].map(([currency, some]) =>
    formatExact(
      some.reduce((sum, { sumMinor }) => sum + sumMinor, 0),
      currency,
    ),
  );
  const movesPay = to.bucket !== 'income' && changes.some(({ from }) => from === 'salary');
  const sources = changes
    .slice(0, CHANGES_NAMED)
    .map((change) => t`${countText(change.count)} from ${categoryOf(books.categories, change.from).name}`);
  const notes = [
    count > 0 && (changes.length > CHANGES_NAMED ? t`${sources.join(', ')}, and others.` : t`${sources.join(', ')}.`),
    already > 0 && (already === 1 ? t`1 is there already.` : t`${countText(already)} are there already.`),
    leftOut > 0 &&
      (leftOut === 1
        ? t`It leaves 1 other of this merchant alone.`
        : t`It leaves ${countText(leftOut)} others of this merchant alone.`),
    overruled > 0 &&
      (overruled === 1
        ? t`1 stays as you or another rule set it.`
        : t`${countText(overruled)} stay as you or another rule set them.`),
    released > 0 && t`${countText(released)} will no longer follow this rule.`,
  ];
  return (
    <Notice tone={movesPay ? 'warning' : 'neutral'}>
      <p>
        <strong>
          {count === 0 ? (
            t`Moves no transaction now.`
          ) : (
            <Sentence words={(name) => t`Moves ${formatCount(count, 'transaction')}, ${listed(sums)}, to ${name}.`}>
              <bdi>{to.name}</bdi>
            </Sentence>
          )}
          {movesPay && ` ${t`That takes salary out of your income.`}`}
        </strong>
      </p>
      <p className="small">{notes.filter(Boolean).join(' ')}</p>
    </Notice>
  );
}
