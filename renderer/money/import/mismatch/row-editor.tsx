import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { MismatchView } from '../../../../shared/books/books.ts';
import { t } from '../../../../shared/language.ts';
import { plainDecimal } from '../../../../shared/money.ts';
import type { TypedRow } from '../../../../shared/books/row-edits.ts';
import { Button } from '../../../components/button.tsx';
import { Field } from '../../../components/forms/field.tsx';
import { Select } from '../../../components/forms/select.tsx';
import { dateText } from '../../../wording/calendar.ts';
import { readDraft, type RowDraft } from './typed-row.ts';

interface Props {
  /** What the fields start with. */
  row: TypedRow | undefined;
  adding: boolean;
  dates: MismatchView['dates'];
  onSave: (row: TypedRow) => void;
  onCancel: () => void;
}

/** It sits inside the preview's form, so it handles Enter itself, which would otherwise import. */
export function RowEditor({ row, adding, dates, onSave, onCancel }: Props): ReactNode {
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const [draft, setDraft] = useState<RowDraft>({
    date: dateText(row?.date),
    description: row?.description ?? '',
    amount: row ? plainDecimal(Math.abs(row.amountMinor), 2) : '',
    direction: row && row.amountMinor > 0 ? 'in' : 'out',
  });
  const [tried, setTried] = useState(false);
  const read = readDraft(draft, dates);
  const faults = tried ? read.faults : {};

  useEffect(() => {
    box.current?.querySelector('input')?.focus();
    box.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  function save(): void {
    if (read.row) {
      onSave(read.row);
      return;
    }
    flushSync(() => setTried(true));
    box.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
    box.current?.scrollIntoView({ block: 'nearest' });
  }

  function onKeyDown(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.key === 'Escape') onCancel();
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    save();
  }

  return (
    <div
      ref={box}
      className="row-editor"
      role="group"
      aria-label={adding ? t`Add a row` : t`Correct the row`}
      onKeyDown={onKeyDown}
    >
      <Field
        label={t`Date`}
        placeholder={t`DD/MM/YYYY`}
        value={draft.date}
        problem={faults.date}
        onText={(date) => setDraft({ ...draft, date })}
      />
      <Field
        label={t`Description`}
        value={draft.description}
        problem={faults.description}
        onText={(description) => setDraft({ ...draft, description })}
      />
      <Field
        label={t`Amount`}
        inputMode="decimal"
        placeholder="0.00"
        value={draft.amount}
        problem={faults.amountMinor}
        onText={(amount) => setDraft({ ...draft, amount })}
      />
      <div className="field">
        <label htmlFor={id}>{t`Direction`}</label>
        <Select
          id={id}
          options={['out', 'in']}
          nameOf={(direction) => (direction === 'in' ? t`Money in` : t`Money out`)}
          value={draft.direction}
          onPick={(direction) => setDraft({ ...draft, direction: direction === 'in' ? 'in' : 'out' })}
        />
      </div>
      <div className="row">
        <Button compact look="quiet" onClick={onCancel}>{t`Discard`}</Button>
        <Button compact onClick={save}>
          {adding ? t`Add the row` : t`Save the row`}
        </Button>
      </div>
    </div>
  );
}
