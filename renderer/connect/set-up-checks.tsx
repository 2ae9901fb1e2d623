import { Check, CircleDashed, GraduationCap, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { spokenLocale, t } from '../../shared/language.ts';
import { SET_UP_PARTS, type SetUpCheck, type SetUpPart, type SetUpReport } from '../../shared/banks/set-up.ts';
import { Badge, type BadgeLook } from '../components/badge.tsx';
import './connect.css';

function partNames(): Record<SetUpPart, string> {
  return {
    accounts: t`Accounts and balances`,
    history: t`Past transactions`,
    billPay: t`The page for bills`,
    transfer: t`The page for transfers`,
  };
}

/** A page that was only opened is not known to work. */
function lookOf(part: SetUpPart, check: SetUpCheck | undefined): BadgeLook {
  switch (check?.result) {
    case 'works':
      return { tone: 'good', icon: Check, label: part === 'billPay' || part === 'transfer' ? t`Found` : t`Works` };
    case 'taught':
      return { tone: 'good', icon: GraduationCap, label: t`Shown by you` };
    case 'partly':
      return { tone: 'warning', icon: TriangleAlert, label: t`In part` };
    case 'fails':
      return { tone: 'error', icon: X, label: t`Does not work` };
    case 'skipped':
      return { tone: 'neutral', icon: CircleDashed, label: t`Skipped` };
    case undefined:
      return { tone: 'neutral', icon: CircleDashed, label: t`Not checked` };
  }
}

export function SetUpChecks({ report: { checks } }: { report: SetUpReport }): ReactNode {
  const names = partNames();
  return (
    <div className="panel set-up-checks" role="group" aria-label={t`What works at this bank`} lang={spokenLocale()}>
      {SET_UP_PARTS.map((part) => (
        <p key={part}>
          <strong>{names[part]}</strong> <Badge {...lookOf(part, checks[part])} />{' '}
          {checks[part]?.detail && <bdi className="soft">{checks[part].detail}</bdi>}
        </p>
      ))}
    </div>
  );
}
