import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { yearlyBillSchema, type PlanYearlyBill } from '../../../shared/plan/inputs.ts';
import { LongChoice } from '../choice.tsx';
import { AmountField, NumberField, TextField } from '../fields.tsx';
import { unusedName } from '../unused-name.ts';
import type { PlanList } from '../use-rows.ts';
import { RowList, type ListProps } from './row-list.tsx';
import { monthNames } from '../../wording/calendar.ts';

const BILLS: PlanList<PlanYearlyBill> = {
  of: ({ household }) => household.yearly,
  replacedBy: (yearly) => ({ household: { yearly } }),
};

/** By the month's number, with 0 for none. */
function dueNames(): Record<string, string> {
  return Object.fromEntries([t`Through the year`, ...monthNames()].entries());
}

const { shape } = yearlyBillSchema;

export function YearlyBills(props: ListProps): ReactNode {
  const { inputs, readOnly } = props;
  return (
    <RowList
      {...props}
      tabular
      list={BILLS}
      title={t`Yearly bills`}
      note={
        inputs.household.yearly.length === 0
          ? t`School fees, premiums and other costs that do not come monthly.`
          : t`A twelfth of these is set aside each month, so leave them out of essentials and lifestyle.`
      }
      addLabel={t`Add a yearly bill`}
      make={(others) => ({ name: unusedName(t`New bill`, others), amountMinor: 0, month: null, years: null })}
      fields={(bill, edit) => (
        <div className="plan-fields household-bill">
          <TextField
            label={t`Name of the bill`}
            value={bill.name}
            limits={shape.name}
            readOnly={readOnly}
            onCommit={(name) => edit({ name })}
          />
          <AmountField
            optional
            label={t`Amount a year`}
            placeholder="0"
            value={bill.amountMinor || null}
            limits={shape.amountMinor}
            readOnly={readOnly}
            onCommit={(minor) => edit({ amountMinor: minor ?? 0 })}
          />
          <LongChoice
            label={t`Due`}
            options={dueNames()}
            value={String(bill.month ?? 0)}
            readOnly={readOnly}
            onCommit={(month) => edit({ month: Number(month) || null })}
          />
          <NumberField
            optional
            label={t`Years left`}
            placeholder={t`For life`}
            value={bill.years}
            limits={shape.years}
            readOnly={readOnly}
            onCommit={(years) => edit({ years })}
          />
        </div>
      )}
    />
  );
}
