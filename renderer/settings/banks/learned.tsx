import { ChevronDown, ChevronRight } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { lineText } from '../../wording/audit-trail.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import { Problem } from '../../components/notice.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { invoke } from '../../state/bridge.ts';
import { useAction } from '../../state/use-action.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { TaughtCard } from '../../taught/taught-card.tsx';
import { useTaught } from '../../taught/use-taught.ts';
import { ProfileSharing } from './profile-sharing.tsx';

export function Learned({ site }: { site: Site }): ReactNode {
  const [unfolded, setUnfolded] = useState(false);
  return (
    <div className="learned">
      <Button
        compact
        look="quiet"
        icon={unfolded ? ChevronDown : ChevronRight}
        aria-expanded={unfolded}
        onClick={() => {
          setUnfolded(!unfolded);
        }}
      >
        {t`What FinPilot has learned`}
      </Button>
      {unfolded && <Lessons site={site} />}
    </div>
  );
}

function Lessons({ site }: { site: Site }): ReactNode {
  const { id: siteId, name } = site;
  const { result: taught, revision, refresh } = useTaught(siteId);
  const { result } = useLoaded(
    useCallback(() => invoke('sites:learned', { siteId }), [siteId]),
    revision,
  );
  const [confirming, setConfirming] = useState(false);
  const action = useAction();

  async function forget(): Promise<void> {
    if (!(await action.run('sites:forget-learned', { siteId })).ok) return;
    setConfirming(false);
    refresh();
  }

  if (!result || !taught) return null;
  if (!result.ok) return <Problem text={result.message} />;
  if (!taught.ok) return <Problem text={taught.message} />;
  const isEmpty = result.value.length + taught.value.length === 0;
  return (
    <>
      {isEmpty && (
        <p className="soft small">
          {t`Nothing yet. FinPilot learns its way around as tasks succeed here, as you show it, or from another customer’s profile.`}
        </p>
      )}
      {taught.value.map((each) => (
        <TaughtCard key={each.id} siteId={siteId} taught={each} folded onChanged={refresh} />
      ))}
      {result.value.length > 0 && (
        <ul className="scrolls small" aria-label={t`Learned about ${name}`} tabIndex={0}>
          {result.value.map(({ subject, detail }, index) => (
            <li key={index}>
              <bdi>{lineText(subject)}</bdi> <bdi className="soft">{detail}</bdi>
            </li>
          ))}
        </ul>
      )}
      <ProfileSharing site={site} canExport={!isEmpty} onImported={refresh}>
        {!isEmpty && (
          <Button
            compact
            onClick={() => {
              setConfirming(true);
            }}
          >
            {t`Forget all`}
          </Button>
        )}
      </ProfileSharing>
      {confirming && (
        <FormDialog
          title={t`Forget what FinPilot has learned?`}
          description={
            <>
              <Sentence
                words={(slot) =>
                  t`It will find its way around ${slot} afresh, and ask again which bank to use for the bills listed. History is kept.`
                }
              >
                <bdi>{name}</bdi>
              </Sentence>
            </>
          }
          confirm={t`Forget all of it`}
          look="danger"
          action={action}
          onConfirm={forget}
          onClose={() => {
            setConfirming(false);
          }}
        />
      )}
    </>
  );
}
