// The conversation's cards that lead to a bank's set-up, and that end it.
import { FileUp, Landmark, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Card } from '../../shared/app/conversation.ts';
import { knownBankCalled } from '../../shared/banks/known-banks.ts';
import { t } from '../../shared/language.ts';
import { Suggestions } from '../assistant/suggestions.tsx';
import { Button } from '../components/button.tsx';
import { Problem } from '../components/notice.tsx';
import { singleClick } from '../components/single-click.ts';
import { useAppStore } from '../state/app-store.ts';
import { useAction } from '../state/use-action.ts';
import { connectBank, showScreen } from '../state/view-store.ts';
import { SetUpChecks } from './set-up-checks.tsx';
import { importStatement } from './ways-without-a-bank.ts';

export function ConnectCard({ card: { bank = '', siteId } }: { card: Card & { kind: 'connect' } }): ReactNode {
  const { busy, problem, run } = useAction();
  const practiceOnly = useAppStore(({ app }) => Boolean(app?.sites?.practiceOnly));

  function label(): string {
    if (siteId !== undefined) return t`Set up ${bank}`;
    if (practiceOnly) return t`How to use a real bank`;
    return bank ? t`Connect ${knownBankCalled(bank)?.name ?? bank}` : t`Choose my bank`;
  }

  function go(): void {
    if (siteId === undefined) connectBank(bank);
    else void run('sites:set-up', { siteId });
  }

  return (
    <>
      <div className="row">
        <Button compact look="primary" icon={Landmark} disabled={busy} onClick={singleClick(go)}>
          {label()}
        </Button>
        <Button compact icon={FileUp} disabled={busy} onClick={singleClick(() => void importStatement(run))}>
          {t`Import a statement`}
        </Button>
      </div>
      <Problem text={problem} />
    </>
  );
}

export function SetUpCard({ card: { report }, live }: { card: Card & { kind: 'set-up' }; live: boolean }): ReactNode {
  const hasHistory = report.checks.history?.result === 'works' || report.checks.history?.result === 'partly';
  const suggestions = [
    { label: t`Which bills are due?`, says: 'Which bills are due?' },
    ...(hasHistory ? [{ label: t`What did I spend last month?`, says: 'What did I spend last month?' }] : []),
  ];
  return (
    <>
      <SetUpChecks report={report} />
      {live && (
        <Suggestions suggestions={suggestions}>
          <Button compact icon={Settings} onClick={() => showScreen('settings')}>
            {t`My banks`}
          </Button>
        </Suggestions>
      )}
    </>
  );
}
