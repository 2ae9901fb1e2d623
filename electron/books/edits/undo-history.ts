import { t } from '../../../shared/language.ts';
import type { EditHistory } from '../../../shared/books/edits.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import type { ChangeLog, Reversal } from '../../store/change-log.ts';

const EDITS_KEPT = 100;

/** A change that the user can undo. */
export interface UndoableEdit {
  /** What it did: "Moved 3 transactions to Travel". */
  label: string;
  write: () => void;
}

export type UndoDirection = keyof EditHistory;
type Stacks = Record<UndoDirection, { label: string; reversal: Reversal }[]>;

/** The edits made since the data was opened, for each mode's books. */
export class UndoHistory {
  readonly #log: ChangeLog;
  readonly #stacks: Record<Mode, Stacks> = { practice: { undo: [], redo: [] }, real: { undo: [], redo: [] } };

  constructor(log: ChangeLog) {
    this.#log = log;
  }

  next(mode: Mode): EditHistory {
    const { undo, redo } = this.#stacks[mode];
    return { undo: undo.at(-1)?.label ?? null, redo: redo.at(-1)?.label ?? null };
  }

  make(mode: Mode, { label, write }: UndoableEdit): void {
    const reversal = this.#log.record(write);
    if (reversal.length === 0) return;
    this.#stacks[mode] = { undo: [...this.#stacks[mode].undo, { label, reversal }].slice(-EDITS_KEPT), redo: [] };
  }

  step(mode: Mode, direction: UndoDirection): void {
    const stacks = this.#stacks[mode];
    const last = stacks[direction].at(-1);
    if (!last) throw new Error(direction === 'undo' ? t`There is nothing to undo.` : t`There is nothing to redo.`);
    const reversal = this.#log.reverse(last.reversal);
    stacks[direction].pop();
    stacks[direction === 'undo' ? 'redo' : 'undo'].push({ label: last.label, reversal });
  }
}
