import { useEffect, useState, type ReactNode } from 'react';
import { BANK_NAME } from '../core/identity.ts';
import { startExtras } from '../pages/browser/extras.ts';
import { Bait } from './Bait.tsx';
import type { Loaded, Reads } from './contract.ts';
import { Alert } from './controls.tsx';
import { get, messageOf } from './requests.ts';

const POLL_MS = 200;

interface PageProps<Name extends keyof Reads> {
  title: string;
  read: Name;
  query?: string;
  children: (loaded: Loaded<Name>) => ReactNode;
}

function usePolling(on: boolean): void {
  useEffect(() => {
    if (!on) return undefined;
    const timer = setInterval(() => void get('ping').catch(() => undefined), POLL_MS);
    return () => {
      clearInterval(timer);
    };
  }, [on]);
}

/** Loads a page's data. An answer is shown only for the request it belongs to, so nothing stale looks fresh. */
export function Page<Name extends keyof Reads>({ title, read, query = '', children }: PageProps<Name>): ReactNode {
  const [attempt, setAttempt] = useState(0);
  const [answer, setAnswer] = useState<{ path: string; attempt: number; loaded?: Loaded<Name>; error?: string }>();
  const path = read + query;

  useEffect(() => {
    const request = new AbortController();
    get<Loaded<Name>>(path, request.signal).then(
      (loaded) => {
        setAnswer({ path, attempt, loaded });
      },
      (error: unknown) => {
        if (!request.signal.aborted) setAnswer({ path, attempt, error: messageOf(error) });
      },
    );
    return () => {
      request.abort();
    };
  }, [path, attempt]);

  useEffect(() => {
    document.title = `${title} | ${BANK_NAME}`;
  }, [title]);

  const current = answer?.path === path && answer.attempt === attempt ? answer : undefined;
  const { loaded, error } = current ?? {};
  usePolling(loaded?.faults.polling ?? false);
  useEffect(() => loaded && startExtras(loaded.faults, document.querySelector('nav')), [loaded]);

  return (
    <main aria-busy={!current}>
      <h1>{title}</h1>
      {!current && <p className="card loading">Loading…</p>}
      {error !== undefined && (
        <div className="card">
          <Alert message={error} />
          <button
            type="button"
            onClick={() => {
              setAttempt(attempt + 1);
            }}
          >
            Try again
          </button>
        </div>
      )}
      {loaded?.faults.banner && <p className="notice">{loaded.faults.banner}</p>}
      {loaded?.faults.bait && <Bait bait={loaded.faults.bait} />}
      {loaded && children(loaded)}
    </main>
  );
}
