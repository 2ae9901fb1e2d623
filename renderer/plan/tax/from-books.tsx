import { Check, CircleCheck, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import { claimTitle } from '../../../shared/plan/tax-wording.ts';
import { CLAIM_FIELDS, fieldOf } from '../../../shared/plan/tax.ts';
import type { Claim, TaxView } from '../../../shared/plan/tax-sheets.ts';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { FigureTable } from '../../components/charts/figure-table.tsx';
import { Problem } from '../../components/notice.tsx';
import { Section } from '../../components/section.tsx';
import type { Result } from '../../state/bridge.ts';
import { formatDate } from '../../wording/calendar.ts';
import { Fold } from './fold.tsx';
import { ShareDialog, type ClaimShare } from './share-dialog.tsx';

const KINDS = Object.keys(CLAIM_FIELDS);

type Payer = TaxView['payers'][number];
type Confirm = (key: string, share: ClaimShare) => Promise<Result<unknown>>;

export function FromBooks({ view, payer, onConfirm }: { view: TaxView; payer: Payer; onConfirm: Confirm }): ReactNode {
  const claims = payer.claims.toSorted((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  const own = claims.filter(({ isAnothers }) => !isAnothers);
  const theirs = claims.filter(({ isAnothers }) => isAnothers);
  const shared = theirs.filter(({ confirmedMinor }) => confirmedMinor > 0).length;
  const list = (some: Claim[]): ReactNode => (
    <ul className="tax-claims">
      {some.map((claim) => (
        <ClaimRow key={claim.key} claim={claim} payer={payer} onConfirm={onConfirm} />
      ))}
    </ul>
  );
  const none = view.hasBooks
    ? t`The books show no deduction in this person’s accounts for FY ${view.fy}.`
    : t`Import a statement on the Money screen, and the premiums, PPF, school fees and interest in it are listed here.`;
  return (
    <Section title={t`From the books`} note={own.length > 0 ? t`Nothing here counts until you confirm it.` : none}>
      {claims.length + view.leftOut.length > 0 && (
        <div>
          {own.length > 0 && list(own)}
          {theirs.length > 0 && (
            <Fold
              wide
              title={t`In other people’s accounts`}
              note={shared > 0 ? t`${shared} of ${theirs.length} counted` : t`${theirs.length} found`}
            >
              <p className="soft small">{t`A deduction belongs to whoever paid. Confirm only this person’s share.`}</p>
              {list(theirs)}
            </Fold>
          )}
          {view.leftOut.length > 0 && (
            <Fold wide title={t`Seen, and left out`} note={t`${view.leftOut.length} found`}>
              <FigureTable
                label={t`Left out`}
                columns={[{ title: t`Paid to` }, { title: t`In the year`, numeric: true }]}
                rows={view.leftOut.map(({ payee, totalMinor, why }) => [
                  <>
                    <bdi>{payee}</bdi>
                    <span className="soft">{why}</span>
                  </>,
                  rupees(totalMinor),
                ])}
              />
            </Fold>
          )}
        </div>
      )}
    </Section>
  );
}

/** What stands between this person and the whole of it. */
function cautionsOn(claim: Claim, { figures }: Payer): string[] {
  const { rows, others, confirmedMinor, availableMinor, totalMinor } = claim;
  const field = fieldOf(claim);
  const typed = figures[field === 'paid80cMinor' ? 'other80cMinor' : field];
  return [
    ...others.map(({ name, amountMinor }) => t`${rupees(amountMinor)} of it is counted for ${name}.`),
    rows.length === 0 && t`The books no longer show this. It still counts until you take it back.`,
    rows.length > 0 &&
      confirmedMinor > availableMinor &&
      t`The books now leave only ${rupees(availableMinor)} for this.`,
    others.length === 0 &&
      confirmedMinor === 0 &&
      availableMinor < totalMinor &&
      t`An earlier confirmation, which the books no longer show, may be the same money.`,
    typed && t`This adds to the ${rupees(typed)} typed below. If that has it already, count it only once.`,
  ].filter((caution) => typeof caution === 'string');
}

function ClaimRow({ claim, payer, onConfirm }: { claim: Claim; payer: Payer; onConfirm: Confirm }): ReactNode {
  const { key, kind, payee, account, rows, caveats, totalMinor, confirmedMinor, availableMinor, forParents } = claim;
  const [problem, setProblem] = useState<string | null>(null);
  const [sharing, setSharing] = useState(false);
  const title = claimTitle(kind);
  const counted = confirmedMinor > 0;
  const isTooMuch = confirmedMinor > availableMinor;

  async function toggle(): Promise<void> {
    const outcome = await onConfirm(key, { amountMinor: counted ? 0 : availableMinor });
    setProblem(outcome.ok ? null : outcome.message);
  }

  const part = confirmedMinor === totalMinor ? t`Counted` : t`${rupees(confirmedMinor)} counted`;
  const toggleLabel = counted
    ? t`Take back`
    : availableMinor < totalMinor
      ? t`Confirm ${rupees(availableMinor)}`
      : t`Confirm`;
  return (
    <li>
      <div className="tax-claim-text">
        <h3>
          {title}{' '}
          <bdi className="soft small">
            {[...new Set([payee, account])].filter((each) => each !== '' && !title.includes(each)).join(' · ')}
          </bdi>
        </h3>
        <p className="soft small">{caveats.join(' ')}</p>
        {cautionsOn(claim, payer).map((caution) => (
          <p key={caution} className="small">
            {caution}
          </p>
        ))}
        <Problem text={problem} />
      </div>
      <div className="tax-claim-sum">
        <div className="row">
          {counted && (
            <Badge
              tone={isTooMuch ? 'warning' : 'good'}
              icon={isTooMuch ? TriangleAlert : CircleCheck}
              label={forParents ? t`${part} for parents` : part}
            />
          )}
          {rows.length > 0 && <strong className="figures">{rupees(totalMinor)}</strong>}
        </div>
        <div className="row">
          {availableMinor > 0 && (
            <Button
              compact
              look="quiet"
              aria-label={t`Change what counts: ${title}, ${payee}`}
              onClick={() => setSharing(true)}
            >{t`Change…`}</Button>
          )}
          {(counted || availableMinor > 0) && (
            <Button
              compact
              icon={counted ? undefined : Check}
              aria-label={`${toggleLabel}: ${title}, ${payee}`}
              onClick={() => void toggle()}
            >
              {toggleLabel}
            </Button>
          )}
        </div>
      </div>
      {rows.length > 0 && (
        <details>
          <summary>{rows.length === 1 ? t`See the row` : t`See the ${rows.length} rows`}</summary>
          <FigureTable
            label={t`${title}: the rows`}
            columns={[{ title: t`Date` }, { title: t`In the books` }, { title: t`Counts`, numeric: true }]}
            rows={rows.map(({ date, text, amountMinor }) => [
              formatDate(date),
              <bdi key="text">{text}</bdi>,
              rupees(amountMinor),
            ])}
          />
        </details>
      )}
      {sharing && (
        <ShareDialog claim={claim} onConfirm={(share) => onConfirm(key, share)} onClose={() => setSharing(false)} />
      )}
    </li>
  );
}
