import { Eye, Hand, House, LoaderCircle, Lock, Monitor, Navigation, ShieldAlert, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AssistantState, BankViewState } from '../../../shared/app/app-state.ts';
import { isRegulatedBank } from '../../../shared/banks/known-banks.ts';
import { t } from '../../../shared/language.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import { Badge, ModeBadge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { Problem } from '../../components/notice.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { bankIsInUse, type Panes } from '../../state/panes.ts';
import { useAction } from '../../state/use-action.ts';
import { lessonIn, ShowYouButton, WatchingStrip } from '../../taught/watching.tsx';
import { BankTabs } from './bank-tabs.tsx';

interface Props {
  assistant: AssistantState;
  bank: BankViewState | null;
  site: Site | undefined;
  panes: Panes;
}

export function BankBar({ assistant, bank, site, panes }: Props): ReactNode {
  const { current, driver } = assistant;
  const lesson = lessonIn(assistant);
  const { problem, run } = useAction();
  const origin = bank?.origin ?? '';
  const OriginIcon = origin.startsWith('https:') ? Lock : Monitor;
  return (
    <div className="bank-head">
      <BankTabs bank={bank} panes={panes} driving={driver === 'finpilot'} inUse={bankIsInUse(assistant, bank)} />
      <div className="bank-bar">
        <Button
          compact
          look="quiet"
          icon={House}
          aria-label={t`Bank home`}
          title={t`Loads the bank’s home page. Some banks then ask you to sign in again.`}
          disabled={current !== null}
          onClick={() => void run('bank:home', undefined)}
        />
        <p className="bank-origin" title={origin}>
          {bank?.status === 'loading' ? <LoaderCircle className="spinner" /> : <OriginIcon />}
          <span>
            <bdi dir="ltr">{origin}</bdi>
          </span>
          {site && <ModeBadge mode={site.mode} />}
        </p>
        {driver === 'finpilot' ? (
          <Badge tone="good" icon={Navigation} label={t`FinPilot is driving`} />
        ) : lesson ? (
          <Badge tone="info" icon={Eye} label={t`FinPilot is watching`} />
        ) : (
          <Badge tone={current ? 'warning' : 'neutral'} icon={UserRound} label={t`You are driving`} />
        )}
        <ShowYouButton assistant={assistant} run={run} />
        {driver === 'taken-over' ? (
          <Button compact look="primary" icon={Navigation} onClick={() => void run('task:hand-back', undefined)}>
            {t`Hand back`}
          </Button>
        ) : (
          driver === 'finpilot' &&
          current &&
          current.state !== 'COMMITTING' && (
            <Button compact icon={Hand} onClick={() => void run('task:take-over', undefined)}>
              {t`Take over`}
            </Button>
          )
        )}
      </div>
      <Problem text={problem} />
      {lesson && panes === 'bank' && <WatchingStrip {...lesson} />}
      {bank?.blockedOrigin && <BlockedOrigin key={bank.blockedOrigin} origin={bank.blockedOrigin} />}
    </div>
  );
}

function BlockedOrigin({ origin }: { origin: string }): ReactNode {
  const { problem, run } = useAction();
  return (
    <div className="blocked-origin">
      <ShieldAlert />
      <div>
        <p role="alert">
          <Sentence
            words={(slot) => t`The page tried to open ${slot}. Allow it only if you know that it is your bank’s.`}
          >
            <strong>
              <bdi dir="ltr">{origin}</bdi>
            </strong>
          </Sentence>
          {isRegulatedBank(URL.parse(origin)?.hostname ?? '') &&
            ` ${t`Only a bank that the RBI regulates can have an address that ends in .bank.in.`}`}
        </p>
        <Problem text={problem} />
      </div>
      <Button compact onClick={() => void run('bank:blocked-origin', { origin, allow: false })}>
        {t`Keep blocked`}
      </Button>
      <Button compact onClick={() => void run('bank:blocked-origin', { origin, allow: true })}>
        {t`Allow`}
      </Button>
    </div>
  );
}
