import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SitesState } from '../../shared/app-state.ts';
import { MAX_SITE_NAME_LENGTH } from '../../shared/sites.ts';
import { Button } from '../components/button.tsx';
import { Field } from '../components/field.tsx';
import { Form } from '../components/form.tsx';
import { Notice } from '../components/notice.tsx';
import { useAction } from '../state/use-action.ts';
import { BankRow } from './bank-row.tsx';

export function Banks({ sites, canSaveSignIns }: { sites: SitesState; canSaveSignIns: boolean }): ReactNode {
  return (
    <>
      {sites.practiceOnly && (
        <Notice tone="warning">
          <strong>Practice banks only.</strong> {sites.practiceOnly}
        </Notice>
      )}
      <ul className="banks">
        {sites.all.map((site) => (
          <BankRow key={site.id} site={site} sites={sites} canSaveSignIns={canSaveSignIns} />
        ))}
      </ul>
      <AddBank />
    </>
  );
}

function AddBank(): ReactNode {
  const [address, setAddress] = useState('');
  const [name, setName] = useState('');
  const { busy, problem, run } = useAction();

  async function add(): Promise<void> {
    const { ok } = await run('sites:add', { address, name });
    if (!ok) return;
    setAddress('');
    setName('');
  }

  return (
    <Form className="add-bank" onSubmit={add}>
      <Field
        label="Bank address"
        placeholder="https://"
        hint="Type it yourself, from your card or a statement."
        required
        problem={problem}
        value={address}
        onText={setAddress}
      />
      <Field
        label="Name (optional)"
        placeholder="Such as SBI"
        maxLength={MAX_SITE_NAME_LENGTH}
        value={name}
        onText={setName}
      />
      <Button type="submit" icon={Plus} busy={busy}>
        Add bank
      </Button>
    </Form>
  );
}
