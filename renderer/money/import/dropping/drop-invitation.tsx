import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../../shared/language.ts';
import { useViewStore } from '../../../state/view-store.ts';
import './drop-invitation.css';

/** Shows while a file is held over the window. */
export function DropInvitation(): ReactNode {
  const inChat = useViewStore((view) => view.screen === 'assistant');
  return (
    <div className="drop-invitation" aria-hidden>
      <p>
        <FileUp />
        {inChat ? t`Drop a bill, a UPI QR or a statement` : t`Drop to preview this statement`}
      </p>
    </div>
  );
}
