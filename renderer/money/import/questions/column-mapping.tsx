import { useState, type ReactNode } from 'react';
import { columnMeaningSchema, type Doubt } from '../../../../shared/books/statements.ts';
import { t } from '../../../../shared/language.ts';
import { Select } from '../../../components/forms/select.tsx';
import { useAction } from '../../../state/use-action.ts';
import { faultIn, meaningNames } from './column-meanings.ts';
import { Step } from '../step.tsx';

export function ColumnMapping({ doubt }: { doubt: Extract<Doubt, { kind: 'columns' }> }): ReactNode {
  const { question, headings, sample, guess } = doubt;
  const [columns, setColumns] = useState(guess);
  const [tried, setTried] = useState(false);
  const { busy, problem, run } = useAction();
  const fault = faultIn(columns);
  const headingOf = (index: number): string => (headings[index]?.trim() ? headings[index] : t`Column ${index + 1}`);

  async function onSubmit(): Promise<void> {
    setTried(true);
    if (fault === null) await run('import:answer', { choices: { columns } });
  }

  return (
    <Step
      title={t`Say what each column holds`}
      next={{ label: t`Continue`, busy, onSubmit }}
      problem={(tried ? fault : null) ?? problem}
    >
      <p>
        <bdi>{question}</bdi>
      </p>
      <div className="scrolls figure-table mapping">
        <table aria-label={t`The file’s first rows`}>
          <thead>
            <tr>
              {columns.map((meaning, index) => (
                <th key={index} scope="col">
                  <bdi className="clipped">{headingOf(index)}</bdi>
                  <Select
                    aria-label={t`Meaning of ${headingOf(index)}`}
                    options={columnMeaningSchema.options}
                    nameOf={(option) => meaningNames()[columnMeaningSchema.parse(option)]}
                    value={meaning}
                    onPick={(option) => setColumns(columns.with(index, columnMeaningSchema.parse(option)))}
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sample.map((cells, row) => (
              <tr key={row}>
                {columns.map((meaning, index) => (
                  <td key={index} className={meaning === 'ignore' ? 'soft' : undefined}>
                    <bdi className="clipped">{cells[index]}</bdi>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className="soft small">{t`You do this once. It is remembered for files that are laid out like this one.`}</p>
    </Step>
  );
}
