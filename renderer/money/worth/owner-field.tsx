import { useId, type ComponentProps, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { Field } from '../../components/forms/field.tsx';

type Props = Pick<ComponentProps<typeof Field>, 'value' | 'onText'> & { owners: string[] };

export function OwnerField({ owners, ...field }: Props): ReactNode {
  const list = useId();
  return (
    <>
      <Field label={t`Owner`} placeholder={t`Optional`} list={list} maxLength={80} {...field} />
      <datalist id={list}>{owners.map((owner) => owner !== '' && <option key={owner} value={owner} />)}</datalist>
    </>
  );
}
