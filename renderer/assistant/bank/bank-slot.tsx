import { RotateCw, Unplug, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BankViewState } from '../../../shared/app/app-state.ts';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { Problem } from '../../components/notice.tsx';
import { Busy, Placard } from '../../components/placard.tsx';
import { invoke } from '../../state/bridge.ts';
import { useAction } from '../../state/use-action.ts';

/** Keeps the native bank view over an element for as long as that element is on the page. */
function holdBankView(slot: HTMLDivElement): () => void {
  function place(): void {
    const { x, y, width, height } = slot.getBoundingClientRect();
    void invoke('bank:place', { x, y, width, height });
  }
  const sizes = new ResizeObserver(place);
  sizes.observe(slot);
  // The slot can move without changing size when the window does.
  window.addEventListener('resize', place);
  return () => {
    sizes.disconnect();
    window.removeEventListener('resize', place);
    void invoke('bank:place', null);
  };
}

export function BankSlot({ bank }: { bank: BankViewState | null }): ReactNode {
  if (bank?.status === 'failed') return <BankFailed {...bank} />;
  return (
    <div ref={bank ? holdBankView : null} className="bank-slot">
      {bank?.status !== 'ready' && <Busy text={t`Opening the bank…`} />}
    </div>
  );
}

function BankFailed({ problem: reason, tabs }: BankViewState): ReactNode {
  const { busy, problem, run } = useAction();
  // Trying again loads the home page, which could end the sign-in of the other tabs.
  const closable = tabs.length > 1 ? tabs.find(({ inFront }) => inFront) : undefined;
  return (
    <div className="bank-slot">
      <Placard
        icon={Unplug}
        tone="error"
        title={t`The bank’s page could not be opened`}
        text={reason ?? t`Check your connection, then try again.`}
      >
        {closable ? (
          <Button icon={X} busy={busy} onClick={() => void run('bank:close-tab', { tabId: closable.id })}>
            {t`Close this tab`}
          </Button>
        ) : (
          <Button icon={RotateCw} busy={busy} onClick={() => void run('bank:home', undefined)}>
            {t`Try again`}
          </Button>
        )}
        <Problem text={problem} />
      </Placard>
    </div>
  );
}
