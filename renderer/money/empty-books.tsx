import { FileUp, Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AssistantState } from '../../shared/app-state.ts';
import type { Mode, Site } from '../../shared/sites.ts';
import { Button } from '../components/button.tsx';
import { Placard } from '../components/placard.tsx';
import { SIZE_LIMIT } from './dropped-files.ts';
import { SyncButton } from './sync.tsx';

interface Props {
  mode: Mode;
  site: Site;
  assistant: AssistantState;
  onImport: () => void;
}

export function EmptyBooks({ mode, site, assistant, onImport }: Props): ReactNode {
  return (
    <Placard
      icon={Wallet}
      tone="good"
      title={mode === 'real' ? 'See where your money goes' : 'Your practice books are empty'}
      text="Drop a bank or card statement here. It is read on this computer, and you see a preview before anything is saved."
    >
      <div className="row empty-ways">
        <Button look="primary" icon={FileUp} onClick={onImport}>
          Choose a statement
        </Button>
        <SyncButton assistant={assistant}>
          {site.mode === 'practice' ? 'Sync the practice bank' : 'Sync the open bank'}
        </SyncButton>
      </div>
      <p className="small">
        CSV, Excel, PDF or OFX, up to {SIZE_LIMIT}.
        {site.mode === 'practice' && ' Practice money is kept apart from your real accounts.'}
      </p>
    </Placard>
  );
}
