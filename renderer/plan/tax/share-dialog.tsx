import { useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import { claimTitle } from '../../../shared/plan/tax-wording.ts';
import type { Claim } from '../../../shared/plan/tax-sheets.ts';
import { Field } from '../../components/forms/field.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import type { Result } from '../../state/bridge.ts';
import { AMOUNT, readFigure } from '../typed-figures.ts';

export interface ClaimShare {
  amountMinor: number;
  forParents?: boolean;
}

interface Props {
  claim: Claim;
  onConfirm: (share: ClaimShare) => Promise<Result<unknown>>;
  onClose: () => void;
}

/** Confirms a part: the tuition in a school's bill, or one owner's share of a loan. */
export function ShareDialog({ claim, onConfirm, onClose }: Props): ReactNode {
  const { kind, payee, totalMinor, confirmedMinor, availableMinor } = claim;
  const [typed, setTyped] = useState(AMOUNT.write(Math.min(confirmedMinor || Infinity, availableMinor)));
  const [forParents, setForParents] = useState(claim.forParents);
  const [problem, setProblem] = useState<string | null>(null);

  async function confirm(): Promise<void> {
    const read = readFigure(typed, AMOUNT, {});
    const outcome = read.ok ? await onConfirm({ amountMinor: read.value ?? 0, forParents }) : read;
    if (outcome.ok) onClose();
    else setProblem(outcome.message);
  }

  return (
    <FormDialog
      title={claimTitle(kind)}
      description={t`The books show ${rupees(totalMinor)} for ${payee}. Give the part that counts for this person.`}
      confirm={t`Confirm`}
      action={{ busy: false, problem: null }}
      onConfirm={confirm}
      onClose={onClose}
    >
      <Field
        label={t`Amount that counts`}
        before="₹"
        inputMode="decimal"
        value={typed}
        problem={problem}
        onText={setTyped}
      />
      {kind === 'health' && (
        <label className="tax-tick">
          <input type="checkbox" checked={forParents} onChange={(event) => setForParents(event.target.checked)} />
          {t`This policy is for their parents`}
        </label>
      )}
    </FormDialog>
  );
}
