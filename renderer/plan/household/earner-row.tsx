import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import { peopleOf } from '../../../shared/plan/earners.ts';
import { earnerSchema, type Earner, type Inputs } from '../../../shared/plan/inputs.ts';
import { Choice } from '../choice.tsx';
import { AmountField, NumberField, TextField } from '../fields.tsx';
import { More } from '../more.tsx';
import { RemoveButton } from '../remove-button.tsx';
import { AMOUNT } from '../typed-figures.ts';
import type { EditRow } from '../use-rows.ts';
import { RetirementAge } from './retirement-age.tsx';

const { shape } = earnerSchema;

/** Each one's label, and its name in the line that stands for the closed fields. */
function detailLabels(): Record<Detail, [full: string, short: string]> {
  return {
    grossSalaryMinor: [t`Gross salary a year`, t`Gross`],
    bonusMinor: [t`Bonus a year`, t`Bonus`],
    lifeCoverMinor: [t`Life cover`, t`Life cover`],
    epfMinor: [t`Own EPF a month`, 'EPF'],
    npsMinor: [t`Own NPS a month`, 'NPS'],
    employerMinor: [t`Employer’s share a month`, t`Employer`],
    pensionMinor: [t`Expected pension a month`, t`Pension`],
  };
}

type Detail =
  'grossSalaryMinor' | 'bonusMinor' | 'lifeCoverMinor' | 'epfMinor' | 'npsMinor' | 'employerMinor' | 'pensionMinor';

function hintsFor({ grossSalaryMinor, tax }: Earner): Record<Detail, string> {
  const taxedMinor = tax?.grossSalaryMinor;
  return {
    grossSalaryMinor:
      taxedMinor === undefined
        ? t`Before tax, without the bonus`
        : t`The tax uses ${rupees(taxedMinor)}, from your tax figures`,
    bonusMinor: grossSalaryMinor === null ? t`As it reaches the bank` : t`Before tax, like the salary`,
    lifeCoverMinor: t`The sum assured`,
    epfMinor: t`Taken from the pay`,
    npsMinor: t`Taken from the pay`,
    employerMinor: t`Added to EPF and NPS`,
    pensionMinor: t`At today’s prices`,
  };
}

interface Props {
  inputs: Inputs;
  earner: Earner;
  index: number;
  openAtFirst: boolean;
  readOnly: boolean;
  onEdit: EditRow<Earner>;
  onRemove: () => void;
}

export function EarnerRow({ inputs, earner, index, openAtFirst, readOnly, onEdit, onRemove }: Props): ReactNode {
  const { age, incomeMinor } = inputs.household;
  const person = peopleOf(inputs)[index];
  const shareMinor = incomeMinor === null ? undefined : person?.takeHomeMinor;
  const hints = hintsFor(earner);
  const details = Object.keys(detailLabels()) as Detail[];
  const given = details.flatMap((detail) =>
    earner[detail] ? `${detailLabels()[detail][1]} ${rupees(earner[detail])}` : [],
  );

  function detailField(detail: Detail): ReactNode {
    const emptied = shape[detail].safeParse(null).success ? null : 0;
    return (
      <AmountField
        key={detail}
        optional
        label={detailLabels()[detail][0]}
        hint={hints[detail]}
        placeholder={detail === 'grossSalaryMinor' ? t`Optional` : '0'}
        value={earner[detail] === 0 && detail !== 'grossSalaryMinor' ? null : earner[detail]}
        limits={shape[detail]}
        readOnly={readOnly}
        onCommit={(minor) => onEdit({ [detail]: minor ?? emptied })}
      />
    );
  }

  return (
    <div className="plan-row" role="group" aria-label={earner.name}>
      <div className="plan-fields plan-fours">
        <TextField
          label={t`Name`}
          value={earner.name}
          limits={shape.name}
          readOnly={readOnly}
          onCommit={(name) => onEdit({ name })}
        />
        <NumberField
          optional
          label={t`Age`}
          unit={t`years`}
          hint={earner.age === null && age !== null ? t`Taken as ${age} until you give it` : undefined}
          placeholder={index === 0 ? t`Needed` : undefined}
          value={earner.age}
          limits={shape.age}
          readOnly={readOnly}
          onCommit={(years) => onEdit({ age: years })}
        />
        <Choice
          label={t`Working or retired`}
          options={{ working: t`Working`, retired: t`Retired` }}
          value={earner.retired ? 'retired' : 'working'}
          readOnly={readOnly}
          onCommit={(status) => onEdit({ retired: status === 'retired' })}
        />
        <AmountField
          optional
          label={earner.retired ? t`Pension a month` : t`Take-home a month`}
          hint={
            earner.takeHomeMinor === null && shareMinor !== undefined ? t`Assumed from the income below` : undefined
          }
          placeholder={shareMinor === undefined ? undefined : AMOUNT.write(shareMinor)}
          value={earner.takeHomeMinor}
          limits={shape.takeHomeMinor}
          readOnly={readOnly}
          onCommit={(takeHomeMinor) => onEdit({ takeHomeMinor })}
        />
        {!earner.retired && (
          <More
            title={t`Salary, EPF and cover`}
            given={[
              t`Retires at ${person?.retirementAge ?? ''}`,
              ...given,
              ...(earner.lifeCoverMinor ? [] : [t`No life cover given`]),
            ]}
            openAtFirst={openAtFirst}
          >
            <div className="plan-fields plan-fours">
              {details.map(detailField)}
              <RetirementAge label={t`Retirement age`} inputs={inputs} earner={index} readOnly={readOnly} />
            </div>
          </More>
        )}
      </div>
      {!readOnly && <RemoveButton name={earner.name} onRemove={onRemove} />}
    </div>
  );
}
