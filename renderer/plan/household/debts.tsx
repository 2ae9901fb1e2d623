import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { debtKindNames, debtSchema, draftSchema, type DraftDebt } from '../../../shared/plan/inputs.ts';
import { LongChoice } from '../choice.tsx';
import { AmountField, NumberField, TextField } from '../fields.tsx';
import { unusedName } from '../unused-name.ts';
import type { EditRow, PlanList } from '../use-rows.ts';
import { RowList, type ListProps } from './row-list.tsx';

export const DEBTS: PlanList<DraftDebt> = {
  of: ({ household }) => household.debts,
  replacedBy: (debts) => ({ household: { debts } }),
};

const { shape } = debtSchema;
const HIGHEST_MONTHLY_PERCENT = 5;

function newDebt(others: DraftDebt[]): DraftDebt {
  return {
    name: unusedName(t`New debt`, others),
    kind: 'other',
    balanceMinor: null,
    aprPercent: null,
    minimumMinor: null,
  };
}

function noteOn(debts: DraftDebt[]): string {
  if (debts.length === 0) return t`Each loan, and each card that carries a balance.`;
  const terms = t`The APR is the yearly interest rate. The minimum is the EMI, or a card’s minimum due.`;
  return debts.some(({ kind }) => kind === 'card')
    ? t`${terms} A card’s new purchases are the part of your spending that goes on it, and bear interest too.`
    : terms;
}

/** A card's rate is often quoted by the month, and taken as a year's it would pass for a cheap debt. */
export function doubtAboutRate({ kind, aprPercent }: DraftDebt): string | undefined {
  if (kind !== 'card' || !aprPercent || aprPercent > HIGHEST_MONTHLY_PERCENT) return undefined;
  return t`If that is a month’s rate, type ${Number((12 * aprPercent).toFixed(3))}`;
}

export function Debts(props: ListProps): ReactNode {
  return (
    <RowList
      {...props}
      list={DEBTS}
      title={t`Debts`}
      note={noteOn(props.inputs.household.debts)}
      addLabel={t`Add a debt`}
      make={newDebt}
      fields={(debt, edit) => <DebtFields debt={debt} readOnly={props.readOnly} onEdit={edit} />}
    />
  );
}

interface FieldsProps {
  debt: DraftDebt;
  readOnly: boolean;
  onEdit: EditRow<DraftDebt>;
}

function DebtFields({ debt, readOnly, onEdit }: FieldsProps): ReactNode {
  return (
    <div className="plan-fields plan-fours household-debt">
      <TextField
        label={t`Name of the debt`}
        value={debt.name}
        limits={shape.name}
        readOnly={readOnly}
        onCommit={(name) => onEdit({ name })}
      />
      <LongChoice
        label={t`Kind`}
        options={debtKindNames()}
        value={debt.kind}
        readOnly={readOnly}
        onCommit={(kind) => onEdit({ kind })}
      />
      <TextField
        label={t`Name at the bank`}
        placeholder={t`Optional, if it differs`}
        value={debt.payee ?? ''}
        limits={draftSchema.shape.name}
        readOnly={readOnly}
        onCommit={(payee) => onEdit({ payee: payee || undefined })}
      />
      <AmountField
        optional
        label={t`Balance`}
        placeholder={t`Needed`}
        value={debt.balanceMinor}
        limits={shape.balanceMinor}
        readOnly={readOnly}
        onCommit={(balanceMinor) => onEdit({ balanceMinor })}
      />
      <NumberField
        optional
        label="APR"
        unit={t`% a year`}
        hint={doubtAboutRate(debt)}
        placeholder={t`Needed`}
        value={debt.aprPercent}
        limits={shape.aprPercent}
        readOnly={readOnly}
        onCommit={(aprPercent) => onEdit({ aprPercent })}
      />
      <AmountField
        optional
        label={t`Minimum each month`}
        placeholder={t`Needed`}
        value={debt.minimumMinor}
        limits={shape.minimumMinor}
        readOnly={readOnly}
        onCommit={(minimumMinor) => onEdit({ minimumMinor })}
      />
      {debt.kind === 'card' && (
        <AmountField
          optional
          label={t`New purchases a month`}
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
