import { ChevronRight } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { z } from 'zod';
import type { TaxPart } from '../../../shared/plan/parts.ts';
import { MAX_TAX_AMOUNT_MINOR, TAX_FIELDS, type TaxField, type TaxInput } from '../../../shared/tax.ts';
import { Problem } from '../../components/notice.tsx';
import { Section } from '../../components/section.tsx';
import type { Result } from '../../state/bridge.ts';
import { AmountField, TextField } from '../fields.tsx';
import { changeTax } from './change-tax.ts';

const AMOUNT = z.number().max(MAX_TAX_AMOUNT_MINOR, 'An amount can be at most ₹1,000 crore.');
const CITY = z.string().max(80, 'A city’s name can have at most 80 characters.');

interface Props {
  tax: TaxPart;
  /** Only what the user typed: no stand-in. */
  given: TaxInput | null;
  readOnly: boolean;
}

export function YearlyFigures({ tax, given, readOnly }: Props): ReactNode {
  const [openAtFirst] = useState(tax.estimated && !readOnly);
  return (
    <Section
      title="Your yearly figures"
      note={
        !readOnly && 'For the whole year, before any limit. With freelance income, give any salary or pension as well.'
      }
    >
      <div>
        {TAX_FIELDS.map(({ title, fields }, index) => {
          const filled = fields.filter(({ key }) => given?.[key] !== undefined).length;
          return (
            <details key={title} className="tax-group" open={openAtFirst && index === 0}>
              <summary>
                <ChevronRight />
                {title}
                <span className="soft small">{filled === 0 ? 'Nothing given' : `${filled} given`}</span>
              </summary>
              <div>
                {fields.map((field) => (
                  <YearlyField key={field.key} field={field} tax={tax} given={given} readOnly={readOnly} />
                ))}
              </div>
            </details>
          );
        })}
      </div>
    </Section>
  );
}

function YearlyField({ field, tax, given, readOnly }: Props & { field: TaxField }): ReactNode {
  const common = { label: field.label, hint: field.hint, readOnly };
  const save = (value: unknown): Promise<Result<unknown>> => changeTax(tax.input, { [field.key]: value });
  switch (field.kind) {
    case 'money':
      return (
        <AmountField
          {...common}
          optional
          limits={AMOUNT}
          value={given?.[field.key] ?? null}
          onCommit={(minor) => save(minor ?? undefined)}
        />
      );
    case 'text':
      return (
        <TextField {...common} limits={CITY} value={given?.city ?? ''} onCommit={(city) => save(city || undefined)} />
      );
    case 'flag':
      return <Tick {...common} ticked={given?.[field.key] ?? false} onTick={(ticked) => save(ticked || undefined)} />;
  }
}

interface TickProps {
  label: string;
  hint: string;
  ticked: boolean;
  readOnly: boolean;
  onTick: (ticked: boolean) => Promise<Result<unknown>>;
}

function Tick({ label, hint, ticked, readOnly, onTick }: TickProps): ReactNode {
  const id = useId();
  const [problem, setProblem] = useState<string | null>(null);

  async function save(next: boolean): Promise<void> {
    const outcome = await onTick(next);
    setProblem(outcome.ok ? null : outcome.message);
  }

  return (
    <div className="tax-tick">
      <input
        id={id}
        type="checkbox"
        checked={ticked}
        disabled={readOnly}
        aria-describedby={`${id}-hint`}
        onChange={(event) => void save(event.target.checked)}
      />
      <div>
        <label htmlFor={id}>{label}</label>
        <p id={`${id}-hint`} className="soft small">
          {hint}
        </p>
        <Problem text={problem} />
      </div>
    </div>
  );
}
