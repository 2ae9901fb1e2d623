import { Maximize2, Minimize2, PanelRightClose, X, ZoomIn, ZoomOut, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { MAX_BANK_TABS, type BankViewState } from '../../../shared/app/app-state.ts';
import { t } from '../../../shared/language.ts';
import type { ZoomStep } from '../../../shared/app/settings.ts';
import { Button } from '../../components/button.tsx';
import { Problem } from '../../components/notice.tsx';
import { invoke } from '../../state/bridge.ts';
import { foldBank, showBank, type Panes } from '../../state/panes.ts';
import { useAction } from '../../state/use-action.ts';
import { showScreen } from '../../state/view-store.ts';
import { focusComposer } from '../composer.tsx';

interface Props {
  bank: BankViewState | null;
  panes: Panes;
  /** FinPilot is working in the front tab. */
  driving: boolean;
  inUse: boolean;
}

function fold(): void {
  foldBank(true);
  focusComposer(); // its button is about to go
}

/** The bank's tabs, and how large its page is. It is always there, so that a pop-up does not resize the page. */
export function BankTabs({ bank, panes, driving, inUse }: Props): ReactNode {
  const { problem, run } = useAction();
  const tabs = bank?.tabs ?? [];
  const several = tabs.length > 1;
  return (
    <>
      <div className="bank-tabs">
        <ul aria-label={t`The bank’s tabs`}>
          {tabs.map(({ id, title, inFront }) => (
            <li key={id} data-front={inFront}>
              <button
                type="button"
                title={title}
                aria-current={inFront}
                disabled={driving || !several}
                onClick={() => void run('bank:show-tab', { tabId: id })}
              >
                <bdi>{title}</bdi>
              </button>
              {several && (
                <IconButton
                  icon={X}
                  label={t`Close ${title}`}
                  disabled={driving}
                  onClick={() => void run('bank:close-tab', { tabId: id })}
                />
              )}
            </li>
          ))}
        </ul>
        {bank && <Zoom {...bank.zoom} />}
        {panes === 'both' ? (
          <IconButton icon={Maximize2} label={t`Give the bank the whole window`} onClick={showBank} />
        ) : (
          <IconButton icon={Minimize2} label={t`Show the conversation`} onClick={() => showScreen('assistant')} />
        )}
        {panes === 'both' && (
          <IconButton icon={PanelRightClose} label={t`Fold the bank away`} disabled={inUse} onClick={fold} />
        )}
      </div>
      <Problem
        text={bank?.tooManyTabs ? t`At most ${MAX_BANK_TABS} tabs can be open. Close one, then try again.` : problem}
      />
    </>
  );
}

function Zoom({ percent, fitted }: BankViewState['zoom']): ReactNode {
  const zoom = (step: ZoomStep) => (): void => void invoke('bank:zoom', { step });
  return (
    <div className="bank-zoom" role="group" aria-label={t`Size of the bank’s page`}>
      <IconButton icon={ZoomOut} label={t`Zoom out`} onClick={zoom(-1)} />
      <Button compact look="quiet" title={t`Fit the page to the view`} data-fitted={fitted} onClick={zoom(0)}>
        <span className="figures" aria-live="polite">
          {percent}%
        </span>
        <span className="unseen">{t`Fit the page to the view`}</span>
      </Button>
      <IconButton icon={ZoomIn} label={t`Zoom in`} onClick={zoom(1)} />
    </div>
  );
}

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  disabled?: boolean;
  onClick: () => void;
}

function IconButton({ label, ...rest }: IconButtonProps): ReactNode {
  return <Button compact look="quiet" aria-label={label} title={label} data-icon {...rest} />;
}
