import { CircleCheck, CircleHelp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import { debtKindNames, debtSchema, type DraftDebt, type Inputs } from '../../../shared/plan/inputs.ts';
import { Badge } from '../../components/badge.tsx';
import { Section } from '../../components/section.tsx';
import { LongChoice } from '../choice.tsx';
import { AmountField, NumberField } from '../fields.tsx';
import { useRows } from '../use-rows.ts';
import { DEBTS, doubtAboutRate } from './debts.tsx';
import { Origin } from './origin.tsx';

const FIGURES = ['balanceMinor', 'aprPercent', 'minimumMinor'] as const;
type Figure = (typeof FIGURES)[number];

/** The label and the hint. */
function questions(): Record<'card' | 'loan', Record<Figure, [string, string]>> {
  return {
    card: {
      balanceMinor: [t`How much is owed on it?`, t`All that is outstanding, billed or not`],
      aprPercent: [t`What is its interest rate?`, t`On the statement. 3.5% a month is 42 a year`],
      minimumMinor: [t`What is its minimum due?`, t`On the latest statement`],
    },
    loan: {
      balanceMinor: [t`How much is still owed?`, t`The principal outstanding`],
      aprPercent: [t`What is its interest rate?`, t`On the loan’s statement`],
      minimumMinor: [t`What is its EMI?`, t`What you must pay each month`],
    },
  };
}

const unknownIn = (debt: DraftDebt): Figure[] => FIGURES.filter((figure) => debt[figure] === null);

/**
 * Asks for the debts' figures that were missing when it was first shown. An answered question stays, so that nothing
 * moves under the cursor, and a debt that is being typed in below adds none.
 */
export function Unknowns({ inputs, origin }: { inputs: Inputs; origin: string | undefined }): ReactNode {
  const { rows } = useRows(DEBTS, inputs);
  const [atFirst] = useState(() =>
    inputs.household.debts.map((debt) => ({ name: debt.name, vague: debt.kind === 'other', figures: unknownIn(debt) })),
  );
  // It may name the day whose balance is wanted, and the first answer takes it out of the plan.
  const [told] = useState(origin);
  const sameRows = atFirst.length === rows.length;
  const asked = rows.flatMap((each, index) => {
    const first = sameRows ? atFirst[index] : atFirst.find(({ name }) => name === each.row.name);
    return first?.figures.length ? { ...each, ...first } : [];
  });
  if (asked.length === 0) return null;

  const left = asked.flatMap(({ row, figures }) => figures.filter((figure) => row[figure] === null)).length;
  const progress =
    left > 0 ? (
      <Badge tone="warning" icon={CircleHelp} label={left === 1 ? t`1 figure to give` : t`${left} figures to give`} />
    ) : (
      <Badge tone="good" icon={CircleCheck} label={t`All given`} />
    );
  return (
    <Section
      title={t`What only you can tell`}
      note={t`The plan cannot weigh these debts without these figures. A close guess will do for now.`}
      tools={<span role="status">{progress}</span>}
    >
      <Origin text={told} />
      <ul className="household-rows">
        {asked.map(({ key, row, edit, figures, vague }) => (
          <li key={key}>
            <div className="household-unknown" role="group" aria-label={t`Questions about ${row.name}`}>
              <h3>
                <bdi>{row.name}</bdi>{' '}
                {row.minimumMinor !== null && !figures.includes('minimumMinor') && (
                  <span className="soft small figures">{t`${rupees(row.minimumMinor)} a month`}</span>
                )}
              </h3>
              <div className="plan-fields">
                {figures.map((figure) => {
                  const [label, hint] = questions()[row.kind === 'card' ? 'card' : 'loan'][figure];
                  const field = {
                    label,
                    hint: (figure === 'aprPercent' ? doubtAboutRate(row) : undefined) ?? hint,
                    value: row[figure],
                    limits: debtSchema.shape[figure],
                    readOnly: false,
                    onCommit: (value: number | null) => edit({ [figure]: value }),
                  };
                  return figure === 'aprPercent' ? (
                    <NumberField key={figure} optional unit={t`% a year`} {...field} />
                  ) : (
                    <AmountField key={figure} optional {...field} />
                  );
                })}
                {vague && (
                  <LongChoice
                    label={t`What kind of debt is it?`}
                    options={debtKindNames()}
                    value={row.kind}
                    readOnly={false}
                    onCommit={(kind) => edit({ kind })}
                  />
                )}
              </div>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
