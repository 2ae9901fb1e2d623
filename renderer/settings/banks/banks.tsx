import { Landmark, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SitesState } from '../../../shared/app/app-state.ts';
import { t } from '../../../shared/language.ts';
import { isNameNotAddress, MAX_SITE_NAME_LENGTH } from '../../../shared/banks/sites.ts';
import { Button } from '../../components/button.tsx';
import { Field } from '../../components/forms/field.tsx';
import { Form } from '../../components/forms/form.tsx';
import { Notice } from '../../components/notice.tsx';
import { Remedies } from '../../connect/practice-only.tsx';
import { useAction } from '../../state/use-action.ts';
import { connectBank } from '../../state/view-store.ts';
import { BankRow } from './bank-row.tsx';
import { RuntimeEndingNotice } from '../desktop-notices.tsx';

export function Banks({ sites, canSaveSignIns }: { sites: SitesState; canSaveSignIns: boolean }): ReactNode {
  return (
    <>
      <RuntimeEndingNotice />
      {sites.practiceOnly && (
        <Notice tone="warning">
          <strong>{t`Practice banks only.`}</strong> {sites.practiceOnly.why}
          <details className="practice-only">
            <summary>{t`How to get a copy that opens real banks`}</summary>
            <Remedies steps={sites.practiceOnly.steps} />
          </details>
        </Notice>
      )}
      <ul className="banks">
        {sites.all.map((site) => (
          <BankRow key={site.id} site={site} sites={sites} canSaveSignIns={canSaveSignIns} />
        ))}
      </ul>
      <div className="row">
        <Button look={sites.practiceOnly ? undefined : 'primary'} icon={Landmark} onClick={() => connectBank()}>
          {t`Connect a bank`}
        </Button>
        <span className="soft small">{t`Pick it by name for a guided set-up, or just add its address here.`}</span>
      </div>
      <AddBank />
    </>
  );
}

function AddBank(): ReactNode {
  const [address, setAddress] = useState('');
  const [name, setName] = useState('');
  const { busy, problem, run } = useAction();

  async function add(): Promise<void> {
    if (isNameNotAddress(address)) {
      connectBank(address.trim());
      return;
    }
    const { ok } = await run('sites:add', { address, name });
    if (!ok) return;
    setAddress('');
    setName('');
  }

  return (
    <Form className="add-bank" onSubmit={add}>
      <Field
        label={t`Bank address`}
        placeholder="https://"
        hint={t`Type it from your card or a statement. A bank’s name will do too.`}
        required
        problem={problem}
        value={address}
        onText={setAddress}
      />
      <Field
        label={t`Name (optional)`}
        placeholder={t`Such as SBI`}
        maxLength={MAX_SITE_NAME_LENGTH}
        value={name}
        onText={setName}
      />
      <Button type="submit" icon={Plus} busy={busy}>
        {t`Add bank`}
      </Button>
    </Form>
  );
}
