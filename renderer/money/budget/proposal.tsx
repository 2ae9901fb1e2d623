import { Sparkles } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { nameText } from '../../../shared/books/made-names.ts';
import type { ProposedBudget } from '../../../shared/books/budget.ts';
import { t } from '../../../shared/language.ts';
import { listed } from '../../../shared/plan/wording.ts';
import { Button } from '../../components/button.tsx';
import { FigureTable } from '../../components/charts/figure-table.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import { Problem } from '../../components/notice.tsx';
import { Placard } from '../../components/placard.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { useAction } from '../../state/use-action.ts';
import { formatWhole } from '../../wording/amounts.ts';
import { formatDate } from '../../wording/calendar.ts';
import { categoryOf } from '../category-names.ts';
import type { OpenBooks } from '../open-books.ts';
import { basisText } from './wording.ts';

interface Props {
  books: OpenBooks;
  proposal: ProposedBudget;
}

/** Shown until there is a budget. */
export function Invitation({
  books,
  proposal,
  onByHand,
}: {
  books: OpenBooks;
  proposal: ProposedBudget | null;
  onByHand: () => void;
}): ReactNode {
  const { busy, problem, run } = useAction();
  const panel = useRef<HTMLDivElement>(null);

  async function propose(): Promise<void> {
    const page = panel.current?.parentElement;
    // What was pressed is about to go.
    if ((await run('budget:propose', { mode: books.mode })).ok) page?.focus();
  }

  const text = proposal
    ? t`FinPilot proposes a limit for each category from ${basisText(proposal)}. One-off purchases are left out, and yearly bills are set aside month by month. You can change any of it.`
    : t`A budget is proposed from whole months of spending, and your books have none yet. Import a full month for each account, or set the limits yourself.`;
  return (
    <div ref={panel} className="panel budget-invitation">
      <Placard
        icon={Sparkles}
        tone="good"
        title={proposal ? t`Your budget, in one press` : t`No budget yet`}
        text={text}
      >
        <div className="row">
          {proposal && (
            <Button look="primary" busy={busy} onClick={() => void propose()}>{t`Propose my budget`}</Button>
          )}
          <Button onClick={onByHand}>{t`Set a limit myself`}</Button>
        </div>
        <Problem text={problem} />
      </Placard>
    </div>
  );
}

export function ProposeAgain({
  books,
  proposal,
  onDone,
  onClose,
}: Props & { onDone: () => void; onClose: () => void }): ReactNode {
  const action = useAction();

  async function propose(): Promise<void> {
    if (!(await action.run('budget:propose', { mode: books.mode })).ok) return;
    onDone();
    onClose();
  }

  return (
    <FormDialog
      title={t`Propose the limits again?`}
      description={t`These come from ${basisText(proposal)}. They replace your limits from this month on. Earlier months, and categories that are not listed, keep theirs.`}
      confirm={t`Use these limits`}
      action={action}
      onConfirm={propose}
      onClose={onClose}
    >
      <div className="proposed-limits">
        <FigureTable
          label={t`Proposed limits`}
          columns={[{ title: t`Category` }, { title: t`A month`, numeric: true }]}
          rows={proposal.limits.map(({ category, limitMinor }) => [
            <bdi>{categoryOf(books.categories, category).name}</bdi>,
            formatWhole(limitMinor, books.currency),
          ])}
        />
      </div>
    </FormDialog>
  );
}

/** What the limits leave out, so that the budget is not taken for the whole of a year's spending. */
export function OneOffs({ books: { currency, categories }, proposal }: Props): ReactNode {
  const { oneOffs, oneOffsMinor, months, lacking } = proposal;
  const sum = (amount: number): string => formatWhole(amount, currency);
  return (
    <>
      {lacking.length > 0 && (
        <p className="soft small">
          <Sentence
            words={(names) =>
              t`Some of the months behind the proposal are missing from ${names}, so its limits may be low.`
            }
          >
            <bdi>{listed(lacking)}</bdi>
          </Sentence>
        </p>
      )}
      {oneOffs.length > 0 && (
        <details className="one-offs">
          <summary>
            {months.length > 1
              ? t`Proposed limits leave out ${sum(oneOffsMinor)} of one-off spending, about ${sum(oneOffsMinor / months.length)} a month`
              : t`Proposed limits leave out ${sum(oneOffsMinor)} of one-off spending`}
          </summary>
          <FigureTable
            label={t`The largest one-off payments`}
            columns={[
              { title: t`Paid to` },
              { title: t`Category` },
              { title: t`Date` },
              { title: t`Amount`, numeric: true },
            ]}
            rows={oneOffs.map(({ merchant, category, date, amountMinor }) => [
              <bdi>{nameText(merchant)}</bdi>,
              <bdi>{categoryOf(categories, category).name}</bdi>,
              <time>{formatDate(date)}</time>,
              sum(amountMinor),
            ])}
          />
        </details>
      )}
    </>
  );
}
