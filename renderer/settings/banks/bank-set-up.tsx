import { ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SitesState } from '../../../shared/app/app-state.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { Problem } from '../../components/notice.tsx';
import { SetUpChecks } from '../../connect/set-up-checks.tsx';
import { useAction } from '../../state/use-action.ts';
import { showScreen } from '../../state/view-store.ts';
import { formatDate } from '../../wording/calendar.ts';

/** What works at a bank, as its set-up last found. */
export function BankSetUp({ site, sites }: { site: Site; sites: SitesState }): ReactNode {
  const { busy, problem, run } = useAction();
  const report = sites.setUps[site.id];

  async function start(): Promise<void> {
    if ((await run('sites:set-up', { siteId: site.id })).ok) showScreen('assistant');
  }

  return (
    <div className="bank-set-up">
      <div className="row">
        <p className="soft small">
          {report ? t`What works here, as of ${formatDate(report.on)}` : t`What works here is not known yet.`}
        </p>
        <Button
          compact
          icon={ListChecks}
          busy={busy}
          disabled={site.mode === 'real' && sites.practiceOnly !== null}
          onClick={() => void start()}
        >
          {report ? t`Run the set-up again` : t`Run the set-up`}
        </Button>
      </div>
      {report && <SetUpChecks report={report} />}
      <Problem text={problem} />
    </div>
  );
}
