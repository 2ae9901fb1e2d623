import { Plus, Trash2 } from 'lucide-react';
import { useId, useRef, useState, type ReactNode } from 'react';
import {
  DEBT_KINDS,
  debtSchema,
  draftSchema,
  type DebtKind,
  type DraftDebt,
  type Inputs,
} from '../../../shared/plan/inputs.ts';
import { Button } from '../../components/button.tsx';
import { Problem } from '../../components/notice.tsx';
import { Section } from '../../components/section.tsx';
import { Select } from '../../components/select.tsx';
import { singleClick } from '../../components/single-click.ts';
import type { Result } from '../../state/bridge.ts';
import { AmountField, NumberField, TextField } from '../fields.tsx';
import { unusedName } from '../unused-name.ts';
import { enterLastRow, useRows, type PlanList } from '../use-rows.ts';
import { Origin } from './origin.tsx';

const DEBTS: PlanList<DraftDebt> = {
  of: ({ household }) => household.debts,
  replacedBy: (debts) => ({ household: { debts } }),
};

const { shape } = debtSchema;

function newDebt(others: DraftDebt[]): DraftDebt {
  return {
    name: unusedName('New debt', others),
    kind: 'other',
    balanceMinor: null,
    aprPercent: null,
    minimumMinor: null,
  };
}

interface Props {
  inputs: Inputs;
  origin: string | undefined;
  readOnly: boolean;
}

export function Debts({ inputs, origin, readOnly }: Props): ReactNode {
  const { rows, add, remove, problem } = useRows(DEBTS, inputs);
  const list = useRef<HTMLUListElement>(null);
  const adder = useRef<HTMLButtonElement>(null);
  const note = 'The APR is the yearly interest rate. The minimum is the EMI, or a card’s minimum due.';

  async function addDebt(): Promise<void> {
    if (await add(newDebt)) enterLastRow(list.current);
  }

  return (
    <Section title="Debts" note={rows.length > 0 ? note : 'None. Add each loan, and each card that carries a balance.'}>
      <Origin text={origin} />
      <ul ref={list} className="household-debts">
        {rows.map(({ key, row, edit }, index) => (
          <li key={key}>
            <DebtRow
              debt={row}
              readOnly={readOnly}
              onEdit={edit}
              onRemove={() => void remove(index).then((done) => done && adder.current?.focus())}
            />
          </li>
        ))}
      </ul>
      <Problem text={problem} />
      {!readOnly && (
        <div>
          <Button ref={adder} compact icon={Plus} onClick={(click) => singleClick(() => void addDebt())(click)}>
            Add a debt
          </Button>
        </div>
      )}
    </Section>
  );
}

interface RowProps {
  debt: DraftDebt;
  readOnly: boolean;
  onEdit: (changes: Partial<DraftDebt>) => Promise<Result<unknown>>;
  onRemove: () => void;
}

function DebtRow({ debt, readOnly, onEdit, onRemove }: RowProps): ReactNode {
  const id = useId();
  const [problem, setProblem] = useState<string | null>(null);

  async function setKind(kind: DebtKind): Promise<void> {
    const reply = await onEdit({ kind });
    setProblem(reply.ok ? null : reply.message);
  }

  return (
    <div className="plan-row" role="group" aria-label={debt.name}>
      <div className="plan-fields">
        <TextField
          label="Name of the debt"
          value={debt.name}
          limits={shape.name}
          readOnly={readOnly}
          onCommit={(name) => onEdit({ name })}
        />
        <div className="field">
          <label htmlFor={id}>Kind</label>
          <Select
            id={id}
            options={Object.keys(DEBT_KINDS)}
            nameOf={(kind) => DEBT_KINDS[kind as DebtKind]}
            value={debt.kind}
            disabled={readOnly}
            onPick={(kind) => void setKind(kind as DebtKind)}
          />
          <Problem text={problem} />
        </div>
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
          value={debt.balanceMinor}
          limits={shape.balanceMinor}
          readOnly={readOnly}
          onCommit={(balanceMinor) => onEdit({ balanceMinor })}
        />
        <NumberField
          optional
          label="APR"
          unit="% a year"
          value={debt.aprPercent}
          limits={shape.aprPercent}
          readOnly={readOnly}
          onCommit={(aprPercent) => onEdit({ aprPercent })}
        />
        <AmountField
          optional
          label="Minimum each month"
          value={debt.minimumMinor}
          limits={shape.minimumMinor}
          readOnly={readOnly}
          onCommit={(minimumMinor) => onEdit({ minimumMinor })}
        />
      </div>
      {!readOnly && (
        <Button
          look="quiet"
          icon={Trash2}
          aria-label={`Remove ${debt.name}`}
          title="Remove"
          onClick={singleClick(onRemove)}
        />
      )}
    </div>
  );
}
