import { useEffect, type ReactNode } from 'react';
import { BANK_NAME } from '../core/identity.ts';
import { Bait } from '../single-page/browser/Bait.tsx';
import { usePage } from '../single-page/browser/use-page.ts';
import { api } from './api.ts';
import type { Loaded, Reads } from './contract.ts';
import { Alert } from './controls.tsx';

interface PageProps<Name extends keyof Reads> {
  title: string;
  read: Name;
  query?: string;
  children: (loaded: Loaded<Name>) => ReactNode;
}

export function Page<Name extends keyof Reads>({ title, read, query = '', children }: PageProps<Name>): ReactNode {
  const { loaded, error, reload } = usePage<Reads[Name]>(api, read + query);
  const loading = !loaded && error === undefined;

  useEffect(() => {
    document.title = `${title} | ${BANK_NAME}`;
  }, [title]);

  return (
    <main aria-busy={loading}>
      <h1>{title}</h1>
      {loading && <p className="card loading">Loading…</p>}
      {error !== undefined && (
        <div className="card">
          <Alert message={error} />
          <button type="button" onClick={reload}>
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
