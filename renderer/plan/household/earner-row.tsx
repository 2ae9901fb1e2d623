import type { ReactNode } from 'react';
import { rupees } from '../../../shared/money.ts';
import { peopleOf } from '../../../shared/plan/earners.ts';
import { earnerSchema, type Earner, type Inputs } from '../../../shared/plan/inputs.ts';
import { Choice } from '../choice.tsx';
import { AmountField, NumberField, TextField } from '../fields.tsx';
import { More } from '../more.tsx';
import { RemoveButton } from '../remove-button.tsx';
import { AMOUNT } from '../typed-figures.ts';
import type { Edit } from '../use-rows.ts';
import { RetirementAge } from './retirement-age.tsx';

const { shape } = earnerSchema;

/** Each one's label, and its name in the line that stands for the closed fields. */
const DETAILS = {
  grossSalaryMinor: ['Gross salary a year', 'Gross'],
  bonusMinor: ['Bonus a year', 'Bonus'],
  lifeCoverMinor: ['Life cover', 'Life cover'],
  epfMinor: ['Own EPF a month', 'EPF'],
  npsMinor: ['Own NPS a month', 'NPS'],
  employerMinor: ['Employer’s share a month', 'Employer'],
  pensionMinor: ['Expected pension a month', 'Pension'],
} as const;
type Detail = keyof typeof DETAILS;

function hintsFor({ grossSalaryMinor, tax }: Earner): Record<Detail, string> {
  const taxedMinor = tax?.grossSalaryMinor;
  return {
    grossSalaryMinor:
      taxedMinor === undefined
        ? 'Before tax, without the bonus'
        : `The tax uses ${rupees(taxedMinor)}, from your tax figures`,
    bonusMinor: grossSalaryMinor === null ? 'As it reaches the bank' : 'Before tax, like the salary',
    lifeCoverMinor: 'The sum assured',
    epfMinor: 'Taken from the pay',
    npsMinor: 'Taken from the pay',
    employerMinor: 'Added to EPF and NPS',
    pensionMinor: 'At today’s prices',
  };
}

interface Props {
  inputs: Inputs;
  earner: Earner;
  index: number;
  openAtFirst: boolean;
  readOnly: boolean;
  onEdit: Edit<Earner>;
  onRemove: () => void;
}

export function EarnerRow({ inputs, earner, index, openAtFirst, readOnly, onEdit, onRemove }: Props): ReactNode {
  const { age, incomeMinor } = inputs.household;
  const person = peopleOf(inputs)[index];
  const shareMinor = incomeMinor === null ? undefined : person?.takeHomeMinor;
  const hints = hintsFor(earner);
  const details = Object.keys(DETAILS) as Detail[];
  const given = details.flatMap((detail) => (earner[detail] ? `${DETAILS[detail][1]} ${rupees(earner[detail])}` : []));

  function detailField(detail: Detail): ReactNode {
    const emptied = shape[detail].safeParse(null).success ? null : 0;
    return (
      <AmountField
        key={detail}
        optional
        label={DETAILS[detail][0]}
        hint={hints[detail]}
        placeholder={detail === 'grossSalaryMinor' ? 'Optional' : '0'}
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
          label="Name"
          value={earner.name}
          limits={shape.name}
          readOnly={readOnly}
          onCommit={(name) => onEdit({ name })}
        />
        <NumberField
          optional
          label="Age"
          unit="years"
          hint={earner.age === null && age !== null ? `Taken as ${age} until you give it` : undefined}
          placeholder={index === 0 ? 'Needed' : undefined}
          value={earner.age}
          limits={shape.age}
          readOnly={readOnly}
          onCommit={(years) => onEdit({ age: years })}
        />
        <Choice
          label="Working or retired"
          options={{ working: 'Working', retired: 'Retired' }}
          value={earner.retired ? 'retired' : 'working'}
          readOnly={readOnly}
          onCommit={(status) => onEdit({ retired: status === 'retired' })}
        />
        <AmountField
          optional
          label={earner.retired ? 'Pension a month' : 'Take-home a month'}
          hint={earner.takeHomeMinor === null && shareMinor !== undefined ? 'Assumed from the income below' : undefined}
          placeholder={shareMinor === undefined ? undefined : AMOUNT.write(shareMinor)}
          value={earner.takeHomeMinor}
          limits={shape.takeHomeMinor}
          readOnly={readOnly}
          onCommit={(takeHomeMinor) => onEdit({ takeHomeMinor })}
        />
        {!earner.retired && (
          <More
            title="Salary, EPF and cover"
            given={[
              `Retires at ${person?.retirementAge ?? ''}`,
              ...given,
              ...(earner.lifeCoverMinor ? [] : ['No life cover given']),
            ]}
            openAtFirst={openAtFirst}
          >
            <div className="plan-fields plan-fours">
              {details.map(detailField)}
              <RetirementAge label="Retirement age" inputs={inputs} earner={index} readOnly={readOnly} />
            </div>
          </More>
        )}
      </div>
      {!readOnly && <RemoveButton name={earner.name} onRemove={onRemove} />}
    </div>
  );
}
