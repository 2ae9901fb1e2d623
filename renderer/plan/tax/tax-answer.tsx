import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { TaxPart } from '../../../shared/plan/parts.ts';
import { cheaperRegime, estimatedTax } from '../../../shared/plan/tax-wording.ts';
import { figuresUsed, type TaxComparison, type WorkingLine } from '../../../shared/plan/tax.ts';
import { YOU } from '../../../shared/plan/tax-sheets.ts';
import { Badge } from '../../components/badge.tsx';
import { FigureTable } from '../../components/charts/figure-table.tsx';
import { Notice } from '../../components/notice.tsx';
import { Section } from '../../components/section.tsx';
import { Fold } from './fold.tsx';
import { TaxRoom } from './tax-room.tsx';
import './tax.css';

const REGIMES = ['new', 'old'] as const;
type Regime = (typeof REGIMES)[number];

function regimeNames(): Record<Regime, string> {
  return { new: t`New regime`, old: t`Old regime` };
}

export function taxTitle(name: string): string {
  return name === '' || name === YOU ? t`Your income tax` : t`Income tax for ${name}`;
}

/** One person's tax: which regime and by how much, with the working folded beneath. */
export function TaxAnswer({ tax, tools }: { tax: TaxPart; tools?: ReactNode }): ReactNode {
  const { name, estimated, input, comparison } = tax;
  const best = Math.max(...comparison.room.map(({ savesMinor }) => savesMinor));
  const age = input.age < 60 ? t`under 60` : t`aged ${input.age}`;
  const note = input.grossSalaryMinor
    ? t`FY ${input.fy}, ${age}, on a gross salary or pension of ${rupees(input.grossSalaryMinor)}`
    : t`FY ${input.fy}, ${age}`;
  return (
    <Section title={taxTitle(name)} note={note} tools={tools}>
      <div>
        <p className="regime-verdict" role="status">
          {cheaperRegime(comparison)}
        </p>
        <p className="soft">{comparison.breakEven.note}</p>
      </div>
      <div className="regimes">
        {REGIMES.map((regime) => (
          <Total key={regime} regime={regime} comparison={comparison} />
        ))}
      </div>
      {estimated && (
        <Notice tone="warning">
          <strong>{t`A rough estimate.`}</strong> {estimatedTax()}
        </Notice>
      )}
      <ul className="tax-notes soft small" aria-label={t`Notes on the tax`}>
        {comparison.notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
      <div>
        <Fold wide title={t`The working`}>
          <div className="regimes">
            {REGIMES.map((regime) => (
              <Working key={regime} name={regimeNames()[regime]} lines={comparison[regime].working} />
            ))}
          </div>
          <FigureTable
            label={t`Figures used`}
            columns={[{ title: t`Figure used` }, { title: t`A year`, numeric: true }]}
            rows={figuresUsed(input)}
          />
        </Fold>
        <Fold
          wide
          title={t`Unused room`}
          note={best > 0 ? t`One would save ${rupees(best)}` : t`None would lower the tax`}
        >
          <TaxRoom comparison={comparison} />
        </Fold>
      </div>
    </Section>
  );
}

function Total({ regime, comparison }: { regime: Regime; comparison: TaxComparison }): ReactNode {
  const cheaper = comparison.better === regime && comparison.savingMinor > 0;
  return (
    <div className="regime" data-cheaper={cheaper}>
      <div className="row">
        <h3>{regimeNames()[regime]}</h3>
        {cheaper && <Badge tone="good" icon={CircleCheck} label={t`Costs less`} />}
      </div>
      <p className="amount">{rupees(comparison[regime].totalMinor)}</p>
    </div>
  );
}

function Working({ name, lines }: { name: string; lines: WorkingLine[] }): ReactNode {
  return (
    <div className="regime">
      <h3>{name}</h3>
      <table aria-label={t`${name}: the working`}>
        <tbody>
          {lines.map(({ label, note, amountMinor, total }, index) => (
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
