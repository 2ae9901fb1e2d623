import type { ReactNode } from 'react';
import type { MessageTable } from '../../../shared/app/conversation.ts';
import { t } from '../../../shared/language.ts';

/** A cell this short is a date or a code, which reads worse broken than it gains in width. */
const SHORT_CELL = 12;
/** A run this long is a reference or an address, which may break anywhere. A word never does. */
const LONG_RUN = /\S{15}/;

export function TableCard({ table: { columns, rows } }: { table: MessageTable }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <div className="panel scrolls table-card" role="group" aria-label={t`Table`} tabIndex={0}>
      <table data-stacks={columns.length > 3 && columns.slice(1).every(({ numeric }) => numeric)}>
        <thead>
          <tr>
            {columns.map(({ title, numeric }, index) => (
              <th key={index} scope="col" data-numeric={numeric}>
                <bdi>{title}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, index) => (
                <td
                  key={index}
                  data-numeric={columns[index]?.numeric}
                  data-short={cell.length <= SHORT_CELL}
                  data-breaks={LONG_RUN.test(cell)}
                >
                  <bdi>{cell}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
