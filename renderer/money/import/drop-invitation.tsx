import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { useViewStore } from '../../state/view-store.ts';
import './drop-invitation.css';

/** Shows while a file is held over the window. */
export function DropInvitation(): ReactNode {
  const inChat = useViewStore((view) => view.screen === 'assistant');
  return (
    <div className="drop-invitation" lang="en-IN" aria-hidden>
      <p>
        <FileUp />
        {inChat ? 'Drop a bill, a UPI QR or a statement' : 'Drop to preview this statement'}
      </p>
    </div>
  );
}
