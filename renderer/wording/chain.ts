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
      edited: `Entry ${entry} was changed after it was written.`,
      gap: `Entries are missing at number ${entry}.`,
      cut: 'The newest entries have been removed, or the data was swapped for an older copy.',
    }[check.problem];
    const detail = `${found} Compare recent payments with your bank’s own statement.`;
    return { tone: 'error', headline: 'The record is not intact.', detail };
  }

  const count = check.records === 1 ? '1 entry' : `${countText(check.records)} entries`;
  if (check.anchored) {
    return {
      tone: 'good',
      headline: 'The record is intact.',
      detail: `Checked ${count}: none was changed or removed.`,
    };
  }
  return {
    tone: 'neutral',
    headline: 'No changes or gaps were found.',
    detail: `Checked ${count}. With no marker in a keychain to compare against, this cannot show whether the newest entries were removed, or the data swapped for an older copy.`,
  };
}
