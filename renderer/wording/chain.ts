import { t } from '../../shared/language.ts';
import type { ChainCheck } from '../../shared/tasks/tasks.ts';
import { countText } from '../../shared/text.ts';

interface Verdict {
  tone: 'good' | 'neutral' | 'error';
  headline: string;
  detail: string;
}

export function chainVerdict(check: ChainCheck): Verdict {
  if (!check.intact) {
    const entry = countText(check.seq);
    const found = {
      edited: t`Entry ${entry} was changed after it was written.`,
      gap: t`Entries are missing at number ${entry}.`,
      cut: t`The newest entries have been removed, or the data was swapped for an older copy.`,
    }[check.problem];
    const detail = [found, t`Compare recent payments with your bank’s own statement.`].join(' ');
    return { tone: 'error', headline: t`The record is not intact.`, detail };
  }

  const count = check.records === 1 ? t`1 entry` : t`${countText(check.records)} entries`;
  if (check.anchored) {
    return {
      tone: 'good',
      headline: t`The record is intact.`,
      detail: t`Checked ${count}: none was changed or removed.`,
    };
  }
  return {
    tone: 'neutral',
    headline: t`No changes or gaps were found.`,
    detail: t`Checked ${count}. With no marker in a keychain to compare against, this cannot show whether the newest entries were removed, or the data swapped for an older copy.`,
  };
}
