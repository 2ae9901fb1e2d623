import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import './drop-invitation.css';

/** Shows while a file is held over the window. */
export function DropInvitation(): ReactNode {
  return (
    <div className="drop-invitation" lang="en-IN" aria-hidden>
      <p>
        <FileUp />
        Drop to preview this statement
      </p>
    </div>
  );
}
