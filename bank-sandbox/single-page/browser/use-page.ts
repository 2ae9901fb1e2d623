import { useEffect, useState } from 'react';
import { startExtras } from '../../pages/browser/extras.ts';
import type { Loaded } from '../contract.ts';
import { messageOf, type Client } from './client.ts';

const POLL_MS = 200;

interface PageData<Data> {
  /** Neither is there while the request is under way. */
  loaded?: Loaded<Data>;
  error?: string;
  reload: () => void;
}

/**
 * Loads a page's data, and acts out the faults that come with it. An answer is given only for the request it belongs
 * to, so nothing stale looks fresh.
 */
export function usePage<Data>(client: Client, path: string): PageData<Data> {
  const [attempt, setAttempt] = useState(0);
  const [answer, setAnswer] = useState<{ path: string; attempt: number; loaded?: Loaded<Data>; error?: string }>();

  useEffect(() => {
    const request = new AbortController();
    client.get<Loaded<Data>>(path, request.signal).then(
      (loaded) => setAnswer({ path, attempt, loaded }),
      (error: unknown) => {
        if (!request.signal.aborted) setAnswer({ path, attempt, error: messageOf(error) });
      },
    );
    return () => request.abort();
  }, [client, path, attempt]);

  const { loaded, error } = answer?.path === path && answer.attempt === attempt ? answer : {};
  const polling = loaded?.faults.polling;
  useEffect(() => {
    if (!polling) return undefined;
    const timer = setInterval(() => void fetch(`${client.base}/ping`).catch(() => undefined), POLL_MS);
    return () => clearInterval(timer);
  }, [client, polling]);
  useEffect(() => loaded && startExtras(loaded.faults, document.querySelector('nav')), [loaded]);

  return { loaded, error, reload: () => setAttempt(attempt + 1) };
}
