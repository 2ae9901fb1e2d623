import { useCallback, useId, useState, type ReactNode } from 'react';
import type { RuleChange, RuleDraft, RulePreview } from '../../../shared/books/learning.ts';
import { countText } from '../../../shared/text.ts';
import { Field } from '../../components/field.tsx';
import { Notice, Problem } from '../../components/notice.tsx';
import { Select } from '../../components/select.tsx';
import { invoke } from '../../state/bridge.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { formatCount, formatExact } from '../../wording/amounts.ts';
import { categoryOf } from '../category-names.ts';
import type { OpenBooks } from '../open-books.ts';
import { readForm, type RuleForm } from './rule-form.ts';
import './rules.css';

const DIRECTIONS = { both: 'In and out', out: 'Money out', in: 'Money in' };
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
    <div className="stack rule-fields" role="group" aria-label="The rule’s conditions">
      <div className="rule-conditions">
        <div className="field">
          <label htmlFor={field}>Direction</label>
          <Select
            id={field}
            options={Object.keys(DIRECTIONS)}
            nameOf={(option) => DIRECTIONS[option as RuleForm['direction']]}
            value={form.direction}
            onPick={(option) => onChange({ ...form, direction: option as RuleForm['direction'] })}
          />
        </div>
        {typed('words', 'Narration has', 'Any words')}
        {typed('least', 'At least', 'Any amount')}
        {typed('most', 'At most', 'Any amount')}
      </div>
      {offersUnsure && (
        <label className="tick">
          <input
            type="checkbox"
            checked={form.unsureOnly}
            onChange={(event) => onChange({ ...form, unsureOnly: event.target.checked })}
          />
          Only where FinPilot is unsure
        </label>
      )}
      <div role="status" aria-busy={outdated}>
        {!result && <p className="soft">Counting what it would change…</p>}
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
    .map((change) => `${countText(change.count)} from ${categoryOf(books.categories, change.from).name}`);
  const stays = (number: number): string => `${countText(number)} ${number === 1 ? 'stays' : 'stay'}`;
  const notes = [
    count > 0 && `${sources.join(', ')}${changes.length > CHANGES_NAMED ? ', and others' : ''}.`,
    already > 0 && `${countText(already)} ${already === 1 ? 'is' : 'are'} there already.`,
    leftOut > 0 && `It leaves ${formatCount(leftOut, 'other')} of this merchant alone.`,
    overruled > 0 && `${stays(overruled)} as you or another rule set ${overruled === 1 ? 'it' : 'them'}.`,
    released > 0 && `${countText(released)} will no longer follow this rule.`,
  ];
  return (
    <Notice tone={movesPay ? 'warning' : 'neutral'}>
      <p>
        <strong>
          {count === 0
            ? 'Moves no transaction now.'
            : `Moves ${formatCount(count, 'transaction')}, ${sums.join(' and ')}, to `}
          {count > 0 && <bdi>{to.name}.</bdi>}
          {movesPay && ' That takes salary out of your income.'}
        </strong>
      </p>
      <p className="small">{notes.filter(Boolean).join(' ')}</p>
    </Notice>
  );
}
