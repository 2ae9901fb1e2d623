// The fields that the dialogs for one transaction, for many and for cash share.
import { useId, type ComponentProps, type ReactNode } from 'react';
import type { Category } from '../../../shared/books/categories.ts';
import { MAX_NAME_LENGTH, MAX_NOTE_LENGTH } from '../../../shared/books/edits.ts';
import { t } from '../../../shared/language.ts';
import { Field } from '../../components/forms/field.tsx';
import { Problem } from '../../components/notice.tsx';
import { CategoryPicker } from '../category-picker.tsx';
import { readTags } from './typed-values.ts';

/** What the books already have, to offer as the user types. */
export interface TagsAndPeople {
  tags: string[];
  people: string[];
}

interface TextProps {
  value: string;
  onText: (text: string) => void;
}

export function CategoryField({
  label = t`Category`,
  problem,
  ...picker
}: ComponentProps<typeof CategoryPicker> & { label?: string; problem?: string }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <CategoryPicker id={id} aria-invalid={Boolean(problem)} {...picker} />
      <Problem text={problem} />
    </div>
  );
}

function OfferingField({ offers, ...field }: ComponentProps<typeof Field> & { offers: string[] }): ReactNode {
  const id = useId();
  return (
    <>
      <Field list={id} {...field} />
      <datalist id={id}>
        {offers.map((offer) => (
          <option key={offer} value={offer} />
        ))}
      </datalist>
    </>
  );
}

export function PersonField({
  category,
  known,
  ...field
}: TextProps & { category: Category | undefined; known: TagsAndPeople; placeholder?: string }): ReactNode {
  const label = category === 'lent' ? t`Lent to` : category === 'borrowed' ? t`Borrowed from` : t`Reimbursed by`;
  return <OfferingField label={label} maxLength={MAX_NAME_LENGTH} offers={known.people} {...field} />;
}

export function TagsField({
  label = t`Tags`,
  known,
  ...field
}: TextProps & { label?: string; known: TagsAndPeople }): ReactNode {
  const { tags, problem } = readTags(field.value);
  // An offer replaces all that is in the box, so each starts with the tags that are complete.
  const complete = field.value.slice(0, field.value.lastIndexOf(',') + 1);
  const offers = known.tags.filter((tag) => !tags.includes(tag)).map((tag) => `${complete} ${tag}`.trim());
  return (
    <OfferingField label={label} placeholder={t`With commas between`} problem={problem} offers={offers} {...field} />
  );
}

export function NoteField(field: TextProps & { placeholder?: string }): ReactNode {
  return <Field label={t`Note`} maxLength={MAX_NOTE_LENGTH} {...field} />;
}
