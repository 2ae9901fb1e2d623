import { useState } from 'react';
import type { Filter } from '../../../shared/books/books.ts';
import { MAX_CHANGED_AT_ONCE, type RowAmount, type Sort } from '../../../shared/books/edits.ts';
import { t } from '../../../shared/language.ts';
import { countText } from '../../../shared/text.ts';
import { invoke } from '../../state/bridge.ts';

const NONE: ReadonlyMap<number, RowAmount> = new Map();

function tooMany(): string {
  return t`Up to ${countText(MAX_CHANGED_AT_ONCE)} transactions can be selected. Narrow the list first.`;
}

export interface Selection {
  /** By id. */
  rows: ReadonlyMap<number, RowAmount>;
  problem: string | null;
  toggle: (row: RowAmount) => void;
  /** Adds the rows at these two places in the list and all between them, whether or not they are loaded. */
  addRange: (from: number, to: number) => void;
  clear: () => void;
}

/** The ticked rows. They last through a change of order, and not of filter, so that none is ticked out of sight. */
export function useSelection(filter: Filter, sort: Sort): Selection {
  const [state, setState] = useState({ filter, rows: NONE, problem: null as string | null });

  function update(change: (rows: Map<number, RowAmount>) => unknown, problem: string | null = null): void {
    setState((before) => {
      const kept = before.filter === filter ? before.rows : NONE;
      const rows = new Map(kept);
      change(rows);
      return rows.size > MAX_CHANGED_AT_ONCE ? { filter, rows: kept, problem: tooMany() } : { filter, rows, problem };
    });
  }

  async function addRange(from: number, to: number): Promise<void> {
    const limit = Math.abs(to - from) + 1;
    const reply =
      limit > MAX_CHANGED_AT_ONCE
        ? { ok: false as const, message: tooMany() }
        : await invoke('edits:amounts', { filter, sort, offset: Math.min(from, to), limit });
    if (reply.ok) update((rows) => reply.value.forEach((row) => rows.set(row.id, row)));
    else update(() => undefined, reply.message);
  }

  return {
    ...(state.filter === filter ? state : { rows: NONE, problem: null }),
    toggle: (row) => update((rows) => rows.delete(row.id) || rows.set(row.id, row)),
    addRange: (from, to) => void addRange(from, to),
    clear: () => update((rows) => rows.clear()),
  };
}
