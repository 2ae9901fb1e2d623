import { Check } from 'lucide-react';
import { Switch } from 'radix-ui';
import { useId, useState, type ReactNode } from 'react';
import { bankText } from '../../../shared/banks/bank-text.ts';
import type { SitesState } from '../../../shared/app/app-state.ts';
import { PRACTICE_SITE_ID, type Site } from '../../../shared/banks/sites.ts';
import { t } from '../../../shared/language.ts';
import { Badge, ModeBadge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { Problem } from '../../components/notice.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { useAction } from '../../state/use-action.ts';
import { showScreen } from '../../state/view-store.ts';
import { PaymentsDialog, RemoveDialog, RenameDialog, SignInDialog } from './bank-dialogs.tsx';
import { BankSetUp } from './bank-set-up.tsx';
import { Learned } from './learned.tsx';

const DIALOGS = { payments: PaymentsDialog, remove: RemoveDialog, rename: RenameDialog, signIn: SignInDialog };

interface Props {
  site: Site;
  sites: SitesState;
  canSaveSignIns: boolean;
}

export function BankRow({ site, sites, canSaveSignIns }: Props): ReactNode {
  const [asking, setAsking] = useState<keyof typeof DIALOGS | null>(null);
  const { problem, run } = useAction();
  const nameId = useId();
  const { id: siteId, mode, allowedOrigins } = site;
  const origin = URL.parse(site.url)?.origin ?? site.url;
  const Asking = asking && DIALOGS[asking];

  async function open(): Promise<void> {
    const { ok } = await run('sites:open', { siteId });
    if (ok) showScreen('assistant');
  }

  function switchPayments(on: boolean): void {
    if (on) setAsking('payments');
    else void run('sites:payments', { siteId, on });
  }

  return (
    <li className="stack">
      <div className="bank-summary">
        <div>
          <p className="row">
            <strong id={nameId}>
              <bdi>{bankText(site.name)}</bdi>
            </strong>
            <ModeBadge mode={mode} />
          </p>
          <p className="soft small">
            <bdi>{origin}</bdi>
          </p>
          {allowedOrigins.length > 0 && (
            <p className="soft small">
              <Sentence words={(slot) => t`Also allowed: ${slot}`}>
                <bdi>{allowedOrigins.join(', ')}</bdi>
              </Sentence>
            </p>
          )}
        </div>
        {siteId === sites.currentId ? (
          <Badge tone="good" icon={Check} label={t`Current`} />
        ) : (
          <Button
            compact
            aria-describedby={nameId}
            disabled={mode === 'real' && sites.practiceOnly !== null}
            onClick={() => void open()}
          >{t`Open`}</Button>
        )}
      </div>
      {siteId !== PRACTICE_SITE_ID && (
        <div className="row bank-options" role="group" aria-labelledby={nameId}>
          {mode === 'real' && (
            <label className="row small">
              <Switch.Root
                className="switch"
                aria-label={t`Payments`}
                checked={site.paymentsOn}
                onCheckedChange={switchPayments}
              >
                <Switch.Thumb />
              </Switch.Root>
              {site.paymentsOn ? t`Payments are on` : t`Payments are off`}
            </label>
          )}
          {sites.savedSignIns.includes(siteId) ? (
            <Button compact onClick={() => void run('sites:forget-sign-in', { siteId })}>
              {t`Forget sign-in`}
            </Button>
          ) : (
            canSaveSignIns && (
              <Button
                compact
                onClick={() => {
                  setAsking('signIn');
                }}
              >
                {t`Save sign-in`}
              </Button>
            )
          )}
          <Button
            compact
            onClick={() => {
              setAsking('rename');
            }}
          >
            {t`Rename`}
          </Button>
          <Button
            compact
            onClick={() => {
              setAsking('remove');
            }}
          >
            {t`Remove`}
          </Button>
        </div>
      )}
      {siteId !== PRACTICE_SITE_ID && <BankSetUp site={site} sites={sites} />}
      <Learned site={site} />
      <Problem text={problem} />
      {Asking && (
        <Asking
          siteId={siteId}
          name={site.name}
          origin={origin}
          onClose={() => {
            setAsking(null);
          }}
        />
      )}
    </li>
  );
}
