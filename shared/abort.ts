/** Settles as `work` does, unless the signal aborts first. The work itself goes on, so it must be harmless. */
export async function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  const aborted = Promise.withResolvers<never>();
  const abort = (): void => {
    aborted.reject(signal.reason);
  };
  if (signal.aborted) abort();
  signal.addEventListener('abort', abort);
  try {
    return await Promise.race([aborted.promise, work]);
  } finally {
    signal.removeEventListener('abort', abort);
  }
}

const followers = new WeakMap<AbortSignal, Set<WeakRef<AbortController>>>();
const keptAlive = new WeakMap<AbortSignal, { controller: AbortController; sources: AbortSignal[] }>();

function followersOf(source: AbortSignal): Set<WeakRef<AbortController>> {
  const known = followers.get(source);
  if (known) return known;
  const fresh = new Set<WeakRef<AbortController>>();
  followers.set(source, fresh);
  source.addEventListener('abort', () => {
    for (const follower of fresh) follower.deref()?.abort(source.reason);
  });
  return fresh;
}

/**
 * Aborts when any of the signals does. In Node 24.14, `AbortSignal.any` forgets a source once a signal in between has been
 * garbage collected, so that Stop would sometimes not reach the approval dialog.
 */
export function anyOf(...sources: AbortSignal[]): AbortSignal {
  const controller = new AbortController();
  keptAlive.set(controller.signal, { controller, sources });
  for (const source of sources) {
    if (source.aborted) controller.abort(source.reason);
    const following = followersOf(source);
    for (const follower of following) if (!follower.deref()) following.delete(follower);
    following.add(new WeakRef(controller));
  }
  return controller.signal;
}
