import { useId, useState, type ReactNode } from 'react';
import { z } from 'zod';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import { fieldOf, MAX_TAX_AMOUNT_MINOR, taxFields, type TaxField, type TaxFigures } from '../../../shared/plan/tax.ts';
import { payerAgeSchema, type Payer } from '../../../shared/plan/tax-sheets.ts';
import { Problem } from '../../components/notice.tsx';
import { Section } from '../../components/section.tsx';
import type { Result } from '../../state/bridge.ts';
import { AmountField, NumberField, TextField } from '../fields.tsx';
import { Fold } from './fold.tsx';

const AMOUNT = z.number().max(MAX_TAX_AMOUNT_MINOR, { error: () => t`An amount can be at most ₹1,000 crore.` });
const CITY = z.string().max(80, { error: () => t`A city’s name can have at most 80 characters.` });

interface Props {
  payer: Payer;
  onSave: (figures: Partial<TaxFigures>) => Promise<Result<unknown>>;
}

export function YearlyFigures({ payer, onSave }: Props): ReactNode {
  const { figures, impliedAge, tax } = payer;
  const [openAtFirst] = useState(tax === null || tax.estimated);
  const age = (
    <NumberField
      label={t`Age reached in the year`}
      hint={impliedAge === null ? t`Taken as under 60 while this is empty` : t`${impliedAge} while this is empty`}
      optional
      readOnly={false}
      limits={payerAgeSchema}
      value={figures.age ?? null}
      onCommit={(years) => onSave({ age: years ?? undefined })}
    />
  );
  return (
    <Section
      title={t`Yearly figures`}
      note={t`For the whole year, before any limit. With freelance income, give any salary or pension as well.`}
    >
      <div>
        {taxFields().map(({ title, fields }, index) => {
          const filled = fields.filter(({ key }) => figures[key] !== undefined).length;
          const note = filled === 0 ? t`Nothing typed` : t`${filled} typed`;
          return (
            <Fold key={title} title={title} note={note} open={openAtFirst && index === 0}>
              {index === 0 && age}
              {fields.map((field) => (
                <YearlyField key={field.key} field={field} payer={payer} onSave={onSave} />
              ))}
            </Fold>
          );
        })}
      </div>
    </Section>
  );
}

/** Says what else is counted under a figure, so that it is not typed again. */
function hintFor({ key, hint }: TaxField, { figures, implied }: Payer): string {
  const fromPlan = (implied as Partial<Record<string, number>>)[key] ?? 0;
  const confirmed = (figures.confirmed ?? [])
    .filter((claim) => fieldOf(claim) === (key === 'other80cMinor' ? 'paid80cMinor' : key))
    .reduce((sum, { amountMinor }) => sum + amountMinor, 0);
  return [
    hint,
    fromPlan > 0 && t`${rupees(fromPlan)} from the plan while this is empty`,
    confirmed > 0 && t`Leave out the ${rupees(confirmed)} confirmed from the books`,
  ]
    .filter(Boolean)
    .join('. ');
}

function YearlyField({ field, payer, onSave }: Props & { field: TaxField }): ReactNode {
  const { figures } = payer;
  const words = { label: field.label, hint: hintFor(field, payer) };
  const save = (value: unknown): Promise<Result<unknown>> => onSave({ [field.key]: value });
  switch (field.kind) {
    case 'money':
      return (
        <AmountField
          {...words}
          optional
          readOnly={false}
          limits={AMOUNT}
          value={figures[field.key] ?? null}
          onCommit={(minor) => save(minor ?? undefined)}
        />
      );
    case 'text':
      return (
        <TextField
          {...words}
          readOnly={false}
          limits={CITY}
          value={figures.city ?? ''}
          onCommit={(city) => save(city || undefined)}
        />
      );
    case 'flag':
      return <Tick {...words} ticked={figures[field.key] ?? false} onTick={(ticked) => save(ticked || undefined)} />;
  }
}

interface TickProps {
  label: string;
  hint: string;
  ticked: boolean;
  onTick: (ticked: boolean) => Promise<Result<unknown>>;
}

function Tick({ label, hint, ticked, onTick }: TickProps): ReactNode {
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
