import { Download, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ERASE_WORD } from '../../../shared/app/desktop.ts';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { Field } from '../../components/forms/field.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import { Notice } from '../../components/notice.tsx';
import { invoke, type Result } from '../../state/bridge.ts';
import { useAction } from '../../state/use-action.ts';
import { useLoaded } from '../../state/use-loaded.ts';

const countUnconfirmed = (): Promise<Result<number>> => invoke('store:unconfirmed', undefined);

export function ExportAndErase({ kept, onExported }: { kept: boolean; onExported: (file: string) => void }): ReactNode {
  const [asking, setAsking] = useState<'export' | 'erase' | null>(null);
  const close = (): void => setAsking(null);
  return (
    <div className="row">
      <Button icon={Download} onClick={() => setAsking('export')}>
        {t`Export all data`}
      </Button>
      {kept && (
        <Button icon={Trash2} onClick={() => setAsking('erase')}>
          {t`Erase all data`}
        </Button>
      )}
      {asking === 'export' && <ExportDialog onExported={onExported} onClose={close} />}
      {asking === 'erase' && <EraseDialog onClose={close} />}
    </div>
  );
}

function ExportDialog({ onExported, onClose }: { onExported: (file: string) => void; onClose: () => void }): ReactNode {
  const action = useAction();

  async function save(): Promise<void> {
    const reply = await action.run('store:export', undefined);
    if (!reply.ok || reply.value === null) return;
    onExported(reply.value);
    onClose();
  }

  return (
    <FormDialog
      title={t`Export all your data`}
      description={t`One zip file of JSON and CSV, with all practice and real records and your settings. Keys and saved sign-ins are left out.`}
      confirm={t`Choose where to save…`}
      action={action}
      onConfirm={save}
      onClose={onClose}
    >
      <Notice tone="warning">{t`The file is not encrypted. Anyone who has it can read it.`}</Notice>
    </FormDialog>
  );
}

function EraseDialog({ onClose }: { onClose: () => void }): ReactNode {
  const action = useAction();
  const [typed, setTyped] = useState('');
  const [mistyped, setMistyped] = useState(false);
  const { result } = useLoaded(countUnconfirmed);
  const unconfirmed = result?.ok ? result.value : 0;

  async function erase(): Promise<void> {
    const confirmed = typed.trim().toUpperCase() === ERASE_WORD;
    setMistyped(!confirmed);
    if (confirmed) await action.run('store:erase', { confirmation: ERASE_WORD });
  }

  return (
    <FormDialog
      title={t`Erase all your data?`}
      description={t`This removes every practice and real record, your settings, keys, saved sign-ins and logs from this computer. It cannot be undone. Your backups and exports stay, and nothing changes at your bank.`}
      confirm={t`Erase everything`}
      look="danger"
      action={action}
      onConfirm={erase}
      onClose={onClose}
    >
      {unconfirmed > 0 && (
        <Notice tone="warning">
          {unconfirmed === 1
            ? t`One payment is still unconfirmed, and may have gone through.`
            : t`${unconfirmed} payments are still unconfirmed, and may have gone through.`}{' '}
          {t`After erasing, FinPilot cannot check, or warn you against paying twice. See History first.`}
        </Notice>
      )}
      <Field
        label={t`Type ${ERASE_WORD} to confirm`}
        value={typed}
        problem={mistyped ? t`Type ${ERASE_WORD} to go on. Nothing was erased.` : null}
        onText={setTyped}
      />
    </FormDialog>
  );
}
