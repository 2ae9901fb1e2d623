import type { ReactNode } from 'react';
import { yearlyBillSchema, type YearlyBill } from '../../../shared/plan/inputs.ts';
import { MONTH_NAMES } from '../../../shared/text/months.ts';
import { LongChoice } from '../choice.tsx';
import { AmountField, NumberField, TextField } from '../fields.tsx';
import { unusedName } from '../unused-name.ts';
import type { PlanList } from '../use-rows.ts';
import { RowList, type ListProps } from './row-list.tsx';

const BILLS: PlanList<YearlyBill> = {
  of: ({ household }) => household.yearly,
  replacedBy: (yearly) => ({ household: { yearly } }),
};

/** By the month's number, with 0 for none. */
const DUE = Object.fromEntries(['Through the year', ...MONTH_NAMES].entries());

const { shape } = yearlyBillSchema;

export function YearlyBills(props: ListProps): ReactNode {
  const { inputs, readOnly } = props;
  return (
    <RowList
      {...props}
      tabular
      list={BILLS}
      title="Yearly bills"
      note={
        inputs.household.yearly.length === 0
          ? 'School fees, premiums and other costs that do not come monthly.'
          : 'A twelfth of these is set aside each month, so leave them out of essentials and lifestyle.'
      }
      addLabel="Add a yearly bill"
      make={(others) => ({ name: unusedName('New bill', others), amountMinor: 0, month: null, years: null })}
      fields={(bill, edit) => (
        <div className="plan-fields household-bill">
          <TextField
            label="Name of the bill"
            value={bill.name}
            limits={shape.name}
            readOnly={readOnly}
            onCommit={(name) => edit({ name })}
          />
          <AmountField
            optional
            label="Amount a year"
            placeholder="0"
            value={bill.amountMinor || null}
            limits={shape.amountMinor}
            readOnly={readOnly}
            onCommit={(minor) => edit({ amountMinor: minor ?? 0 })}
          />
          <LongChoice
            label="Due"
            options={DUE}
            value={String(bill.month ?? 0)}
            readOnly={readOnly}
            onCommit={(month) => edit({ month: Number(month) || null })}
          />
          <NumberField
            optional
            label="Years left"
            placeholder="For life"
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
