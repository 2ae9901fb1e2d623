import type { ReactNode } from 'react';
import { nameText } from '../../../shared/books/made-names.ts';
import type { Transaction } from '../../../shared/books/books.ts';
import type { Owing, RowChanges } from '../../../shared/books/edits.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { Notice, Problem } from '../../components/notice.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { singleClick } from '../../components/single-click.ts';
import { useAction } from '../../state/use-action.ts';
import { formatExact } from '../../wording/amounts.ts';
import { formatDate } from '../../wording/calendar.ts';

/** Asks whether a transaction repays what is owed. */
export function RepaymentOffer({ mode, owing, row }: { mode: Mode; owing: Owing; row: Transaction }): ReactNode {
  const { person, category, owedMinor } = owing;
  const { busy, problem, run } = useAction();
  const answer = (changes: RowChanges): void => void run('edits:change-rows', { mode, ids: [row.id], changes });
  const debt =
    owedMinor < 0 ? t`what you owe ${person}` : person ? t`what ${person} owes you` : t`what is to be reimbursed`;
  const date = formatDate(row.date);
  const buttons = (
    <div className="row notice-buttons">
      <Button compact busy={busy} onClick={singleClick(() => answer({ category, person }))}>{t`Yes, it does`}</Button>
      <Button
        compact
        look="quiet"
        disabled={busy}
        onClick={singleClick(() => answer({ notRepayment: true }))}
      >{t`No`}</Button>
    </div>
  );
  return (
    <Notice tone="neutral" action={buttons}>
      <Sentence
        words={(sum, merchant, owed) =>
          row.amountMinor > 0
            ? t`Does the ${sum} from ${merchant} on ${date} repay ${owed}?`
            : t`Does the ${sum} to ${merchant} on ${date} repay ${owed}?`
        }
      >
        <strong>{formatExact(Math.abs(row.amountMinor), row.currency)}</strong>
        <bdi title={row.description}>{nameText(row.merchant)}</bdi>
        <bdi>{debt}</bdi>
      </Sentence>
      <Problem text={problem} />
    </Notice>
  );
}
