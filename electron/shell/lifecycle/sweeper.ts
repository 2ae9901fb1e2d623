import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { webContents, type WebContents } from 'electron';

const QUIET_MS = 15_000;
/** About one task's worth. */
const CHANGES_WORTH_A_SWEEP = 10;

async function sweepPage(contents: WebContents, isOwn: boolean): Promise<void> {
  const { debugger: cdp } = contents;
  const borrows = !cdp.isAttached();
  // A bank view's debugger is for its first task to attach.
  if (borrows && !isOwn) return;
  if (borrows) cdp.attach();
  try {
    await cdp.sendCommand('HeapProfiler.collectGarbage');
  } finally {
    if (borrows && !contents.isDestroyed()) cdp.detach();
  }
}

/**
 * Collects garbage once work has stopped. V8 does so as a program allocates, so one that has gone quiet, as FinPilot has
 * for most of its life, can keep its last burst's garbage for good.
 */
export class Sweeper implements Disposable {
  readonly #own: () => WebContents | undefined;
  #changes = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(own: () => WebContents | undefined) {
    this.#own = own;
  }

  changed(): void {
    clearTimeout(this.#timer);
    this.#changes += 1;
    if (this.#changes >= CHANGES_WORTH_A_SWEEP) this.#timer = setTimeout(() => this.#sweep(), QUIET_MS);
  }

  [Symbol.dispose](): void {
    clearTimeout(this.#timer);
  }

  #sweep(): void {
    this.#changes = 0;
    for (const contents of webContents.getAllWebContents()) {
      sweepPage(contents, contents === this.#own()).catch(() => undefined); // a page that has gone needs none
    }
    setFlagsFromString('--expose-gc');
    const collect = runInNewContext('gc') as (options: object) => void;
    collect({ type: 'major', execution: 'sync', flavor: 'last-resort' });
  }
}
