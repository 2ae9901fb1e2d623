import { Plus } from 'lucide-react';
import { useId, useRef, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import type { Inputs } from '../../../shared/plan/inputs.ts';
import { Button } from '../../components/button.tsx';
import { Problem } from '../../components/notice.tsx';
import { singleClick } from '../../components/single-click.ts';
import { RemoveButton } from '../remove-button.tsx';
import { enterLastRow, useRows, type EditRow, type PlanList } from '../use-rows.ts';
import { Origin } from './origin.tsx';

export interface ListProps {
  inputs: Inputs;
  origin: string | undefined;
  readOnly: boolean;
}

interface Props<Row> extends ListProps {
  list: PlanList<Row>;
  title: string;
  note: string;
  addLabel: string;
  make: (others: Row[]) => Row;
  /** For rows of one line, whose labels are shown once, as a table's are. */
  tabular?: boolean;
  fields: (row: Row, edit: EditRow<Row>) => ReactNode;
}

/** One of the household's lists. While it is empty it is a single line. */
export function RowList<Row extends { name: string }>(props: Props<Row>): ReactNode {
  const { list, inputs, origin, readOnly, title, note, addLabel, make, tabular, fields } = props;
  const { rows, add, remove, problem } = useRows(list, inputs);
  const id = useId();
  const shown = useRef<HTMLUListElement>(null);
  const adder = useRef<HTMLButtonElement>(null);

  async function addRow(): Promise<void> {
    if (await add(make)) enterLastRow(shown.current);
  }

  return (
    <section className="household-list" data-empty={rows.length === 0} aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        <p className="soft small">{readOnly && rows.length === 0 ? t`None.` : note}</p>
        <Origin text={origin} />
      </header>
      <ul ref={shown} className="household-rows" data-tabular={tabular}>
        {rows.map(({ key, row, edit }, index) => (
          <li key={key}>
            <div className="plan-row" role="group" aria-label={row.name}>
              {fields(row, edit)}
              {!readOnly && (
                <RemoveButton
                  name={row.name}
                  onRemove={() => void remove(index).then((done) => done && adder.current?.focus())}
                />
              )}
            </div>
          </li>
        ))}
      </ul>
      <Problem text={problem} />
      {!readOnly && (
        <Button ref={adder} compact icon={Plus} onClick={(click) => singleClick(() => void addRow())(click)}>
          {addLabel}
        </Button>
      )}
    </section>
  );
}
