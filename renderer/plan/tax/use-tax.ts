import { useCallback, useEffect, useRef, useState } from 'react';
import type { Mode } from '../../../shared/banks/sites.ts';
import type { TaxYear } from '../../../shared/plan/tax.ts';
import type { TaxView } from '../../../shared/plan/tax-sheets.ts';
import { invoke, type Result } from '../../state/bridge.ts';

interface Tax {
  /** It stays on show while the next is read. */
  result: Result<TaxView> | null;
  load: () => Promise<void>;
  /** Resolves once what the change did is on show, so that a field never falls back to its old figure. */
  after: (change: Promise<Result<unknown>>) => Promise<Result<unknown>>;
}

export function useTax(mode: Mode, fy: TaxYear, revision: string): Tax {
  const [result, setResult] = useState<Result<TaxView> | null>(null);
  const turns = useRef({ asked: 0, shown: 0, fy });

  const load = useCallback(async () => {
    const turn = ++turns.current.asked;
    const answer = await invoke('tax:view', { mode, fy: turns.current.fy });
    if (turn < turns.current.shown) return;
    turns.current.shown = turn;
    setResult(answer);
  }, [mode]);

  useEffect(() => {
    turns.current.fy = fy;
    void load();
  }, [load, fy, revision]);

  async function after(change: Promise<Result<unknown>>): Promise<Result<unknown>> {
    const outcome = await change;
    await load();
    return outcome;
  }

  return { result, load, after };
}
