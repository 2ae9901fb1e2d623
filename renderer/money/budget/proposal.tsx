import { Sparkles } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { Proposal } from '../../../shared/books/budget.ts';
import { Button } from '../../components/button.tsx';
import { FigureTable } from '../../components/charts/figure-table.tsx';
import { FormDialog } from '../../components/form-dialog.tsx';
import { Problem } from '../../components/notice.tsx';
import { Placard } from '../../components/placard.tsx';
import { useAction } from '../../state/use-action.ts';
import { formatWhole } from '../../wording/amounts.ts';
import { formatDate } from '../../wording/calendar.ts';
import { categoryOf } from '../category-names.ts';
import { listed } from '../month-cover.ts';
import type { OpenBooks } from '../open-books.ts';
import { basisText } from './wording.ts';

interface Props {
  books: OpenBooks;
  proposal: Proposal;
}

/** Shown until there is a budget. */
export function Invitation({
  books,
  proposal,
  onByHand,
}: {
  books: OpenBooks;
  proposal: Proposal | null;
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
    ? `FinPilot proposes a limit for each category from ${basisText(proposal)}. One-off purchases are left out, and yearly bills are set aside month by month. You can change any of it.`
    : 'A budget is proposed from whole months of spending, and your books have none yet. Import a full month for each account, or set the limits yourself.';
  return (
    <div ref={panel} className="panel budget-invitation">
      <Placard icon={Sparkles} tone="good" title={proposal ? 'Your budget, in one press' : 'No budget yet'} text={text}>
        <div className="row">
          {proposal && (
            <Button look="primary" busy={busy} onClick={() => void propose()}>
              Propose my budget
            </Button>
          )}
          <Button onClick={onByHand}>Set a limit myself</Button>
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
      title="Propose the limits again?"
      description={`These come from ${basisText(proposal)}. They replace your limits from this month on. Earlier months, and categories that are not listed, keep theirs.`}
      confirm="Use these limits"
      action={action}
      onConfirm={propose}
      onClose={onClose}
    >
      <div className="proposed-limits">
        <FigureTable
          label="Proposed limits"
          columns={[{ title: 'Category' }, { title: 'A month', numeric: true }]}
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
          Some of the months behind the proposal are missing from <bdi>{listed(lacking)}</bdi>, so its limits may be
          low.
        </p>
      )}
      {oneOffs.length > 0 && (
        <details className="one-offs">
          <summary>
            Proposed limits leave out {sum(oneOffsMinor)} of one-off spending
            {months.length > 1 && `, about ${sum(oneOffsMinor / months.length)} a month`}
          </summary>
          <FigureTable
            label="The largest one-off payments"
            columns={[
              { title: 'Paid to' },
              { title: 'Category' },
              { title: 'Date' },
              { title: 'Amount', numeric: true },
            ]}
            rows={oneOffs.map(({ merchant, category, date, amountMinor }) => [
              <bdi>{merchant}</bdi>,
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
