import { FileUp, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { bankText } from '../../shared/banks/bank-text.ts';
import type { AssistantState } from '../../shared/app/app-state.ts';
import type { Site } from '../../shared/banks/sites.ts';
import { t } from '../../shared/language.ts';
import { Button } from '../components/button.tsx';
import { Busy, Placard } from '../components/placard.tsx';
import { SIZE_LIMIT } from './import/dropping/dropped-files.ts';
import { SyncButton, syncUnderWay } from './sync.tsx';

interface Props {
  site: Site;
  assistant: AssistantState;
  onImport: () => void;
}

export function EmptyBooks({ site, assistant, onImport }: Props): ReactNode {
  if (syncUnderWay(assistant))
    return <Busy text={t`Fetching transactions from ${bankText(site.name)}. You can watch in Assistant.`} />;
  return (
    <Placard
      icon={Wallet}
      tone="good"
      title={t`See where your money goes`}
      text={t`Drop a statement from a bank, a card, your funds or a broker here. It is read on this computer, and you see a preview before anything is saved.`}
    >
      <div className="row empty-ways">
        <Button look="primary" icon={FileUp} onClick={onImport}>{t`Choose a statement`}</Button>
        <SyncButton assistant={assistant}>
          {site.mode === 'practice' ? t`Sync the practice bank` : t`Sync the open bank`}
        </SyncButton>
      </div>
      <p className="small">
        {t`CSV, Excel, PDF, OFX and others, up to ${SIZE_LIMIT}.`}{' '}
        {site.mode === 'practice' && t`Practice money is kept apart from your real accounts.`}
      </p>
    </Placard>
  );
}
