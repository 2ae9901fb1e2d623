import { useRef, useState } from 'react';
import type { Changes, Inputs } from '../../shared/plan/inputs.ts';
import type { Result } from '../state/bridge.ts';
import { changePlan } from './current-plan.ts';

/** Where a list is among a plan's inputs. */
export interface PlanList<Row> {
  of: (inputs: Inputs) => Row[];
  /** With whatever else has to change to stay in step with the list. */
  replacedBy: (rows: Row[], before: Inputs) => Changes;
}

export type EditRow<Row> = (changes: Partial<Row>) => Promise<Result<unknown>>;

interface Rows<Row> {
  /** A key stays with its row when one above it goes, and so does whatever is typed in the row. */
  rows: { key: number; row: Row; edit: EditRow<Row> }[];
  /** `make` gives null to add nothing. */
  add: (make: (rows: Row[], inputs: Inputs) => Row | Row[] | null) => Promise<boolean>;
  /** `instead` gives the whole change, for a row that moves to another list. */
  remove: (index: number, instead?: (inputs: Inputs) => Changes) => Promise<boolean>;
  /** Why the last addition or removal failed. */
  problem: string | null;
}

export function useRows<Row>(list: PlanList<Row>, inputs: Inputs): Rows<Row> {
  const rows = list.of(inputs);
  const [gone, setGone] = useState<number[]>([]);
  /** The shorter list arrives before the removal's answer does. */
  const [going, setGoing] = useState<{ key: number; from: number } | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const removing = useRef(false);
  const spent = going && rows.length < going.from ? [...gone, going.key] : gone;
  const keys = [...Array(rows.length + spent.length).keys()].filter((key) => !spent.includes(key));

  function change(alter: (rows: Row[], inputs: Inputs) => Row[]): Promise<Result<unknown>> {
    return changePlan((latest) => list.replacedBy(alter(list.of(latest), latest), latest));
  }

  function succeeded(reply: Result<unknown>): boolean {
    setProblem(reply.ok ? null : reply.message);
    return reply.ok;
  }

  return {
    rows: rows.map((row, index) => ({
      key: keys[index] ?? index,
      row,
      edit: (changes) => change((all) => all.map((each, at) => (at === index ? { ...each, ...changes } : each))),
    })),
    async add(make) {
      return succeeded(await change((all, latest) => all.concat(make(all, latest) ?? [])));
    },
    async remove(index, instead) {
      const key = keys[index];
      // Until one removal is on show, the places of the other rows are out of date.
      if (removing.current || key === undefined) return false;
      removing.current = true;
      setGoing({ key, from: rows.length });
      const reply = await (instead ? changePlan(instead) : change((all) => all.filter((_, at) => at !== index)));
      if (reply.ok) setGone((earlier) => [...earlier, key]);
      setGoing(null);
      removing.current = false;
      return succeeded(reply);
    },
    problem,
  };
}

/** Puts the cursor in the row that was just added, over its stand-in name. */
export function enterLastRow(list: HTMLElement | null): void {
  const name = list?.lastElementChild?.querySelector('input');
  name?.focus();
  name?.select();
}
