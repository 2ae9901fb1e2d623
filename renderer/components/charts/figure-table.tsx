import type { ReactNode } from 'react';
import './figure-table.css';

interface Props {
  label: string;
  columns: { title: string; numeric?: boolean }[];
  /** The first cell names its row. */
  rows: ReactNode[][];
}

/** A table that is short enough to draw whole. It scrolls, by keyboard too, where it does not fit. */
export function FigureTable({ label, columns, rows }: Props): ReactNode {
  return (
    <div className="scrolls figure-table" role="group" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map(({ title, numeric }, index) => (
              <th key={index} scope="col" data-numeric={numeric}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row">{name}</th>
              {cells.map((cell, index) => (
                <td key={index} data-numeric={columns[index + 1]?.numeric}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
