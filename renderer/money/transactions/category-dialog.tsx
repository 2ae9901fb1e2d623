import { useId, useState, type ReactNode } from 'react';
import type { OwnCategory } from '../../../shared/books/categories.ts';
import { categoryFormSchema, type CategoryForm } from '../../../shared/books/edits.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import { t } from '../../../shared/language.ts';
import { Field } from '../../components/forms/field.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import { Select } from '../../components/forms/select.tsx';
import { useAction } from '../../state/use-action.ts';

function kindNames(): Record<CategoryForm['bucket'], string> {
  return {
    needs: t`A need: hard to go without`,
    wants: t`A want: could be cut`,
    savings: t`A saving: put by, not spent`,
  };
}

const { name: nameSchema, bucket: bucketSchema } = categoryFormSchema.shape;

interface Props {
  mode: Mode;
  /** The one to change. Without it, a new one is made. */
  category?: CategoryForm & { id: OwnCategory };
  onAdded?: (category: OwnCategory) => void;
  onClose: () => void;
}

export function CategoryDialog({ mode, category, onAdded, onClose }: Props): ReactNode {
  const field = useId();
  const [name, setName] = useState(category?.name ?? '');
  const [bucket, setBucket] = useState(category?.bucket ?? 'wants');
  const [problem, setProblem] = useState<string>();
  const action = useAction();

  async function save(): Promise<void> {
    const refusal = nameSchema.safeParse(name).error?.issues[0]?.message;
    setProblem(refusal);
    if (refusal) return;
    const form = { mode, name, bucket };
    const reply = await (category
      ? action.run('edits:change-category', { ...form, category: category.id })
      : action.run('edits:add-category', form));
    if (!reply.ok) return;
    if (reply.value) onAdded?.(reply.value);
    onClose();
  }

  return (
    <FormDialog
      title={category ? t`Change category` : t`New category`}
      description={t`Its kind decides where it counts in your budget and your plan, for past months too.`}
      confirm={category ? t`Save` : t`Add category`}
      action={action}
      onConfirm={save}
      onClose={onClose}
    >
      <Field label={t`Name`} value={name} problem={problem} onText={setName} />
      <div className="field">
        <label htmlFor={field}>{t`Kind`}</label>
        <Select
          id={field}
          options={bucketSchema.options}
          nameOf={(option) => kindNames()[bucketSchema.parse(option)]}
          value={bucket}
          onPick={(option) => setBucket(bucketSchema.parse(option))}
        />
      </div>
    </FormDialog>
  );
}
