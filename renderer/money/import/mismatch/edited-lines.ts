// The lines of a statement that does not add up, as the user's edits leave them.
import { placeText } from '../../../../shared/books/places.ts';
import type { ShownLine } from '../../../../shared/books/books.ts';
import type { RowEdits, TypedRow } from '../../../../shared/books/row-edits.ts';
import { t } from '../../../../shared/language.ts';

export interface EditedLine {
  /** Its index among the printed lines. Rows typed from nothing are numbered on from there. */
  id: number;
  /** "Page 2", where the file has pages. */
  page?: string;
  /** "line 7". */
  place: string;
  printed?: ShownLine;
  /** What it counts as, or would if it were ticked. */
  row?: TypedRow;
  counted: boolean;
  /** It may be the cause of the gap, and the user has not changed it. */
  doubtful?: boolean;
  change?: 'Left out' | 'Corrected' | 'Added';
}

export function editedLines(lines: ShownLine[], edits: RowEdits): EditedLine[] {
  const leftOut = new Set(edits.leftOut);
  const corrected = new Map(edits.corrected.map((typed) => [typed.row, typed]));
  const added = new Map(edits.added.map((typed) => [typed.line, typed]));
  const seen = new Set<number>();
  const printed = lines.map((printed, id): EditedLine => {
    const [, page, place = printed.where] = /^page (\d+), (.+)$/.exec(printed.where) ?? [];
    const line = { id, page: page && t`Page ${page}`, place: placeText(place), printed, doubtful: printed.doubtful };
    const changed = (change: EditedLine['change'], row?: TypedRow): EditedLine => ({
      ...line,
      row,
      change,
      counted: change !== 'Left out',
      doubtful: false,
    });
    const { row, read, asRow } = printed;
    if (row === undefined) {
      const typed = added.get(id);
      return typed ? changed('Added', typed) : { ...line, row: asRow, counted: false };
    }
    // A narration that wraps has several lines, and the first stands for its row.
    if (seen.has(row)) return { ...line, counted: !leftOut.has(row), doubtful: false };
    seen.add(row);
    if (leftOut.has(row)) return changed('Left out', read);
    const typed = corrected.get(row);
    return typed ? changed('Corrected', typed) : { ...line, row: read, counted: true };
  });
  const typed = edits.added.filter(({ line }) => line === undefined);
  return [...printed, ...typed.map((row, at): EditedLine => ({ ...typedLine(lines.length + at), row, counted: true }))];
}

/** The place of a row that is on no printed line. */
export function typedLine(id: number): EditedLine {
  return { id, page: t`Typed by you`, place: t`typed row`, counted: false, change: 'Added' };
}

/** The edits under which the line of that id counts as `row`, or with null does not count. */
export function withLineAs(edits: RowEdits, lines: ShownLine[], id: number, row: TypedRow | null): RowEdits {
  const typed = row ? [{ date: row.date, description: row.description, amountMinor: row.amountMinor }] : [];
  const { row: index, read } = lines[id] ?? {};
  if (index !== undefined) {
    const isAsRead =
      row?.date === read?.date && row?.description === read?.description && row?.amountMinor === read?.amountMinor;
    return {
      ...edits,
      leftOut: [...edits.leftOut.filter((other) => other !== index), ...(row ? [] : [index])],
      corrected: [
        ...edits.corrected.filter((other) => other.row !== index),
        ...(isAsRead ? [] : typed.map((each) => ({ ...each, row: index }))),
      ],
    };
  }
  if (id < lines.length) {
    const others = edits.added.filter(({ line }) => line !== id);
    return { ...edits, added: [...others, ...typed.map((each) => ({ ...each, line: id }))] };
  }
  const earlier = edits.added.filter(({ line }) => line === undefined)[id - lines.length];
  const at = earlier ? edits.added.indexOf(earlier) : edits.added.length;
  return { ...edits, added: edits.added.toSpliced(at, 1, ...typed) };
}
