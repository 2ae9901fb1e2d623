import { CircleCheck } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { rupees } from '../../../shared/money.ts';
import type { TaxPart } from '../../../shared/plan/parts.ts';
import { cheaperRegime, ESTIMATED_TAX } from '../../../shared/plan/tax-wording.ts';
import { TAX_YEARS, taxInputSchema, type TaxComparison } from '../../../shared/tax.ts';
import { Badge } from '../../components/badge.tsx';
import { Notice, Problem } from '../../components/notice.tsx';
import { Section } from '../../components/section.tsx';
import { changeTax } from './change-tax.ts';

const NAMES = { new: 'New regime', old: 'Old regime' };

export function Regimes({ tax, readOnly }: { tax: TaxPart; readOnly: boolean }): ReactNode {
  const { estimated, input, comparison } = tax;
  const [problem, setProblem] = useState<string | null>(null);

  async function pick(year: string): Promise<void> {
    const outcome = await changeTax(input, { fy: taxInputSchema.shape.fy.parse(year) });
    setProblem(outcome.ok ? null : outcome.message);
  }

  const years = (
    <RadioGroup.Root className="segments" aria-label="Tax year" value={input.fy} onValueChange={(fy) => void pick(fy)}>
      {TAX_YEARS.map((year) => (
        <RadioGroup.Item key={year} value={year}>
          FY {year}
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
  return (
    <Section title="Old or new tax regime" note={`For FY ${input.fy}, at age ${input.age}`} tools={!readOnly && years}>
      <Problem text={problem} />
      {estimated && (
        <Notice tone="warning">
          <strong>A rough estimate.</strong> {ESTIMATED_TAX}
          {!readOnly && ' Give your yearly figures below.'}
        </Notice>
      )}
      <div>
        <p className="regime-verdict" role="status">
          {cheaperRegime(comparison)}
        </p>
        <p className="soft">{comparison.breakEven.note}</p>
      </div>
      <div className="regimes">
        <Regime regime="new" comparison={comparison} />
        <Regime regime="old" comparison={comparison} />
      </div>
      <ul className="tax-notes soft small" aria-label="Notes on the tax">
        {comparison.notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </Section>
  );
}

function Regime({ regime, comparison }: { regime: keyof typeof NAMES; comparison: TaxComparison }): ReactNode {
  const { totalMinor, working } = comparison[regime];
  const cheaper = comparison.better === regime && comparison.savingMinor > 0;
  return (
    <div className="regime" data-cheaper={cheaper}>
      <div className="row">
        <h3>{NAMES[regime]}</h3>
        {cheaper && <Badge tone="good" icon={CircleCheck} label="Costs less" />}
      </div>
      <p className="amount">{rupees(totalMinor)}</p>
      <table aria-label={`${NAMES[regime]}: the working`}>
        <tbody>
          {working.map(({ label, note, amountMinor, total }, index) => (
            <tr key={index} data-total={total}>
              <th scope="row">
                {label}
                {note && <span className="soft">{note}</span>}
              </th>
              <td className="figures">{rupees(amountMinor).replace('-', '−')}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
