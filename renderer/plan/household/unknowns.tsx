import { CircleCheck, CircleHelp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { debtSchema, type DraftDebt, type Inputs } from '../../../shared/plan/inputs.ts';
import { counted } from '../../../shared/plan/wording.ts';
import { Badge } from '../../components/badge.tsx';
import { Section } from '../../components/section.tsx';
import { AmountField, NumberField } from '../fields.tsx';
import { useRows } from '../use-rows.ts';
import { DEBTS } from './debts.tsx';

const FIGURES = ['balanceMinor', 'aprPercent', 'minimumMinor'] as const;
type Figure = (typeof FIGURES)[number];

/** The label and the hint. */
const ASKED: Record<'card' | 'loan', Record<Figure, [string, string]>> = {
  card: {
    balanceMinor: ['How much is owed on it?', 'The total outstanding, in the card’s app'],
    aprPercent: ['What is its interest rate?', 'On the statement. 3.5% a month is 42 a year'],
    minimumMinor: ['What is its minimum due?', 'On the latest statement'],
  },
  loan: {
    balanceMinor: ['How much is still owed?', 'The principal outstanding, in the lender’s app'],
    aprPercent: ['What is its interest rate?', 'On the loan’s statement'],
    minimumMinor: ['What is its EMI?', 'What you must pay each month'],
  },
};

const unknownIn = (debt: DraftDebt): Figure[] => FIGURES.filter((figure) => debt[figure] === null);

/**
 * Asks for the debts' figures that were missing when it was first shown. An answered question stays, so that nothing
 * moves under the cursor, and a debt that is being typed in below adds none.
 */
export function Unknowns({ inputs }: { inputs: Inputs }): ReactNode {
  const { rows } = useRows(DEBTS, inputs);
  const [atFirst] = useState(() =>
    inputs.household.debts.map((debt) => ({ name: debt.name, figures: unknownIn(debt) })),
  );
  const sameRows = atFirst.length === rows.length;
  const asked = rows.flatMap((each, index) => {
    const first = sameRows ? atFirst[index] : atFirst.find(({ name }) => name === each.row.name);
    return first?.figures.length ? { ...each, figures: first.figures } : [];
  });
  if (asked.length === 0) return null;

  const left = asked.flatMap(({ row, figures }) => figures.filter((figure) => row[figure] === null)).length;
  const progress =
    left > 0 ? (
      <Badge tone="warning" icon={CircleHelp} label={`${counted(left, 'figure')} to give`} />
    ) : (
      <Badge tone="good" icon={CircleCheck} label="All given" />
    );
  return (
    <Section
      title="What only you can tell"
      note="The plan cannot weigh these debts without these figures. A close guess will do for now."
      tools={<span role="status">{progress}</span>}
    >
      <ul className="household-rows">
        {asked.map(({ key, row, edit, figures }) => (
          <li key={key}>
            <div className="household-unknown" role="group" aria-label={`Questions about ${row.name}`}>
              <h3>
                <bdi>{row.name}</bdi>
              </h3>
              <div className="plan-fields">
                {figures.map((figure) => {
                  const [label, hint] = ASKED[row.kind === 'card' ? 'card' : 'loan'][figure];
                  const field = {
                    label,
                    hint,
                    value: row[figure],
                    limits: debtSchema.shape[figure],
                    readOnly: false,
                    onCommit: (value: number | null) => edit({ [figure]: value }),
                  };
                  return figure === 'aprPercent' ? (
                    <NumberField key={figure} optional unit="% a year" {...field} />
                  ) : (
                    <AmountField key={figure} optional {...field} />
                  );
                })}
              </div>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
