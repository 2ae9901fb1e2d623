import { List } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import type { ModelService } from '../../../shared/models/models.ts';
import { Button } from '../../components/button.tsx';
import { Field } from '../../components/forms/field.tsx';
import { Problem } from '../../components/notice.tsx';
import { Select } from '../../components/forms/select.tsx';
import { useAction } from '../../state/use-action.ts';

interface Props {
  /** Undefined while the address is unfinished. */
  service: ModelService | undefined;
  model: string;
  problem: string | undefined;
  onModel: (model: string) => void;
}

/** Give it a new key when the service changes, so that one service's list is never offered for another. */
export function ModelPicker({ service, model, problem, onModel }: Props): ReactNode {
  const [listed, setListed] = useState<string[] | null>(null);
  const listing = useAction();

  async function list(): Promise<void> {
    if (!service) return;
    const reply = await listing.run('models:list', service);
    setListed(reply.ok ? reply.value : null);
  }

  return (
    <>
      <div className="field-and-button">
        <Field label={t`Model`} maxLength={300} problem={problem} value={model} onText={onModel} />
        <Button icon={List} disabled={!service} busy={listing.busy} onClick={() => void list()}>
          {t`List models`}
        </Button>
      </div>
      <Problem text={listing.problem} />
      <p className={listed?.length === 0 ? 'soft small' : 'unseen'} role="status">
        {listed &&
          (listed.length === 0 ? t`The service lists no models. Type a name.` : t`Models listed: ${listed.length}`)}
      </p>
      {listed && listed.length > 0 && (
        <label className="field">
          <span>{t`On offer at this service`}</span>
          <Select options={listed} prompt={t`Pick one of ${listed.length}`} value={model} onPick={onModel} />
        </label>
      )}
    </>
  );
}
