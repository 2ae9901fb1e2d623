import { useCallback, useState } from 'react';
import type { Taught } from '../../shared/banks/taught.ts';
import { useAppStore } from '../state/app-store.ts';
import { invoke, type Result } from '../state/bridge.ts';
import { useLoaded } from '../state/use-loaded.ts';

/** What FinPilot can do at a bank. It is read again as each task ends, and after `refresh`. */
export function useTaught(siteId: string): { result: Result<Taught[]> | null; revision: string; refresh: () => void } {
  const [changes, setChanges] = useState(0);
  const taskId = useAppStore(({ app }) => app?.assistant?.current?.id);
  const language = useAppStore(({ app }) => app?.settings.language);
  const load = useCallback(() => invoke('taught:list', { siteId }), [siteId]);
  const revision = [changes, taskId, language].join();
  return { result: useLoaded(load, revision).result, revision, refresh: () => setChanges((count) => count + 1) };
}
