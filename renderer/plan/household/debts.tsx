import type { ReactNode } from 'react';
import { DEBT_KINDS, debtSchema, draftSchema, type DraftDebt } from '../../../shared/plan/inputs.ts';
import { LongChoice } from '../choice.tsx';
import { AmountField, NumberField, TextField } from '../fields.tsx';
import { unusedName } from '../unused-name.ts';
import type { Edit, PlanList } from '../use-rows.ts';
import { RowList, type ListProps } from './row-list.tsx';

export const DEBTS: PlanList<DraftDebt> = {
  of: ({ household }) => household.debts,
  replacedBy: (debts) => ({ household: { debts } }),
};

const { shape } = debtSchema;
const HIGHEST_MONTHLY_PERCENT = 5;

function newDebt(others: DraftDebt[]): DraftDebt {
  return {
    name: unusedName('New debt', others),
    kind: 'other',
    balanceMinor: null,
    aprPercent: null,
    minimumMinor: null,
  };
}

function noteOn(debts: DraftDebt[]): string {
  if (debts.length === 0) return 'Each loan, and each card that carries a balance.';
  const terms = 'The APR is the yearly interest rate. The minimum is the EMI, or a card’s minimum due.';
  return debts.some(({ kind }) => kind === 'card')
    ? `${terms} A card’s new purchases are the part of your spending that goes on it, and bear interest too.`
    : terms;
}

/** A card's rate is often quoted by the month, and taken as a year's it would pass for a cheap debt. */
export function doubtAboutRate({ kind, aprPercent }: DraftDebt): string | undefined {
  if (kind !== 'card' || !aprPercent || aprPercent > HIGHEST_MONTHLY_PERCENT) return undefined;
  return `If that is a month’s rate, type ${Number((12 * aprPercent).toFixed(3))}`;
}

export function Debts(props: ListProps): ReactNode {
  return (
    <RowList
      {...props}
      list={DEBTS}
      title="Debts"
      note={noteOn(props.inputs.household.debts)}
      addLabel="Add a debt"
      make={newDebt}
      fields={(debt, edit) => <DebtFields debt={debt} readOnly={props.readOnly} onEdit={edit} />}
    />
  );
}

interface FieldsProps {
  debt: DraftDebt;
  readOnly: boolean;
  onEdit: Edit<DraftDebt>;
}

function DebtFields({ debt, readOnly, onEdit }: FieldsProps): ReactNode {
  return (
    <div className="plan-fields plan-fours household-debt">
      <TextField
        label="Name of the debt"
        value={debt.name}
        limits={shape.name}
        readOnly={readOnly}
        onCommit={(name) => onEdit({ name })}
      />
      <LongChoice
        label="Kind"
        options={DEBT_KINDS}
        value={debt.kind}
        readOnly={readOnly}
        onCommit={(kind) => onEdit({ kind })}
      />
      <TextField
        label="Name at the bank"
        placeholder="Optional, if it differs"
        value={debt.payee ?? ''}
        limits={draftSchema.shape.name}
        readOnly={readOnly}
        onCommit={(payee) => onEdit({ payee: payee || undefined })}
      />
      <AmountField
        optional
        label="Balance"
        placeholder="Needed"
        value={debt.balanceMinor}
        limits={shape.balanceMinor}
        readOnly={readOnly}
        onCommit={(balanceMinor) => onEdit({ balanceMinor })}
      />
      <NumberField
        optional
        label="APR"
        unit="% a year"
        hint={doubtAboutRate(debt)}
        placeholder="Needed"
        value={debt.aprPercent}
        limits={shape.aprPercent}
        readOnly={readOnly}
        onCommit={(aprPercent) => onEdit({ aprPercent })}
      />
      <AmountField
        optional
        label="Minimum each month"
        placeholder="Needed"
        value={debt.minimumMinor}
        limits={shape.minimumMinor}
        readOnly={readOnly}
        onCommit={(minimumMinor) => onEdit({ minimumMinor })}
      />
      {debt.kind === 'card' && (
        <AmountField
          optional
          label="New purchases a month"
          placeholder="0"
          value={debt.purchasesMinor ?? null}
          limits={shape.purchasesMinor.unwrap()}
          readOnly={readOnly}
          onCommit={(minor) => onEdit({ purchasesMinor: minor ?? undefined })}
        />
      )}
    </div>
  );
}
