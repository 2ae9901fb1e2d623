import { ChevronDown, ChevronRight, Plus, X } from 'lucide-react';
import { useId, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { t } from '../../../shared/language.ts';
import { DEFAULT_MODEL_SETTINGS, type Price } from '../../../shared/models/models.ts';
import { Button } from '../../components/button.tsx';
import { Form } from '../../components/forms/form.tsx';
import { Problem } from '../../components/notice.tsx';
import { useAction } from '../../state/use-action.ts';
import { SaveRow } from '../forms/save-row.tsx';
import { readPrices, rowOf, type PriceProblem, type PriceRow } from './price-rows.ts';

const COLUMNS: { key: keyof Price; title: () => string; inputMode?: 'decimal'; placeholder?: () => string }[] = [
  { key: 'model', title: () => t`Model` },
  { key: 'inputUsd', title: () => t`$ in`, inputMode: 'decimal' },
  { key: 'outputUsd', title: () => t`$ out`, inputMode: 'decimal' },
  { key: 'from', title: () => t`Starting`, placeholder: () => t`Always` },
];
const BLANK: PriceRow = { model: '', inputUsd: '', outputUsd: '', from: '' };

export function Prices({ prices }: { prices: Price[] }): ReactNode {
  const [unfolded, setUnfolded] = useState(false);
  return (
    <div className="prices">
      <Button
        compact
        look="quiet"
        icon={unfolded ? ChevronDown : ChevronRight}
        aria-expanded={unfolded}
        onClick={() => {
          setUnfolded(!unfolded);
        }}
      >
        {t`Prices`}
      </Button>
      {/* Hidden and not removed, so that folding it loses no edits. */}
      <div hidden={!unfolded}>
        <PriceTable prices={prices} />
      </div>
    </div>
  );
}

function PriceTable({ prices }: { prices: Price[] }): ReactNode {
  const problemId = useId();
  const body = useRef<HTMLTableSectionElement>(null);
  const adder = useRef<HTMLButtonElement>(null);
  const [typed, setTyped] = useState<PriceRow[] | null>(null);
  const [wrong, setWrong] = useState<PriceProblem | undefined>();
  const [saved, setSaved] = useState(false);
  const { busy, problem, run } = useAction();
  const rows = typed ?? prices.map(rowOf);

  function edit(next: PriceRow[]): void {
    setTyped(next);
    setWrong(undefined);
  }

  /** Adding and removing rows must not leave the keyboard's focus nowhere. */
  function reshape(next: PriceRow[], focusRow: number): void {
    flushSync(() => {
      edit(next);
    });
    (body.current?.rows[focusRow]?.querySelector('input') ?? adder.current)?.focus();
  }

  async function save(): Promise<void> {
    const reading = readPrices(rows);
    setWrong(reading.problem);
    if (reading.problem) return;
    const { ok } = await run('models:save', { prices: reading.prices });
    setSaved(ok);
    if (ok) setTyped((now) => (now === typed ? null : now));
  }

  return (
    <Form aria-label={t`Prices`} onSubmit={save}>
      <p className="soft small">
        {t`US dollars for a million tokens. Check them against the service’s own list. For a price that will change, add a second row with its day, as 2027-01-01. A model on this computer or a private network is free unless it is listed.`}
      </p>
      <table className="price-table">
        <thead>
          <tr>
            {COLUMNS.map(({ key, title }) => (
              <th key={key} scope="col">
                {title()}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody ref={body}>
          {rows.map((row, index) => (
            <tr key={index}>
              {COLUMNS.map(({ key, title, inputMode, placeholder }) => {
                const invalid = wrong?.row === index && wrong.column === key;
                return (
                  <td key={key}>
                    <div className="input">
                      <input
                        aria-label={t`${title()}, row ${index + 1}`}
                        aria-invalid={invalid}
                        aria-describedby={invalid ? problemId : undefined}
                        spellCheck={false}
                        value={row[key]}
                        onChange={(event) => {
                          edit(rows.with(index, { ...row, [key]: event.target.value }));
                        }}
                        inputMode={inputMode}
                        placeholder={placeholder?.()}
                      />
                    </div>
                  </td>
                );
              })}
              <td>
                <Button
                  compact
                  look="quiet"
                  icon={X}
                  aria-label={t`Remove row ${index + 1}, ${row.model}`}
                  onClick={() => {
                    reshape(rows.toSpliced(index, 1), index);
                  }}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Problem id={problemId} text={wrong ? t`Row ${wrong.row + 1}: ${wrong.text}` : problem} />
      <SaveRow label={t`Save prices`} edited={typed !== null} saved={saved} busy={busy}>
        <Button
          ref={adder}
          icon={Plus}
          onClick={() => {
            reshape([...rows, BLANK], rows.length);
          }}
        >
          {t`Add a price`}
        </Button>
        <Button
          onClick={() => {
            edit(DEFAULT_MODEL_SETTINGS.prices.map(rowOf));
          }}
        >
          {t`Use the defaults`}
        </Button>
      </SaveRow>
    </Form>
  );
}
