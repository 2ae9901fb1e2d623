import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { PATIENCE_MS } from '../../build/driver/app.ts';

export interface Command {
  executablePath: string;
  args: string[];
  env: Record<string, string>;
}

/**
 * Starts an Electron app without Playwright, whose own start would add the same cost to both sides of a ratio. Its pages
 * are reached over a bare DevTools pipe.
 */
export function runBare({ executablePath, args, env }: Command) {
  const startedAt = performance.now();
  const child = spawn(executablePath, ['--remote-debugging-pipe', ...args], {
    env,
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
  });
  const exited = once(child, 'exit');
  const waiting = new Map();
  let [lastId, unread] = [0, ''];
  child.stdio[3].on('error', () => undefined);
  child.stdio[4].setEncoding('utf8').on('data', (chunk) => {
    const messages = (unread + chunk).split('\0');
    unread = messages.pop();
    for (const { id, result } of messages.map((text) => JSON.parse(text))) waiting.get(id)?.(result);
  });

  /** Gives nothing if the page went away meanwhile. */
  function send(method: string, params = {}, sessionId?: string) {
    child.stdio[3].write(`${JSON.stringify({ id: ++lastId, method, params, sessionId })}\0`);
    return Promise.race([
      new Promise((resolve) => waiting.set(lastId, resolve)),
      exited.then(() => Promise.reject(new Error('The app ended.'))),
      delay(2 * PATIENCE_MS, null, { ref: false }).then(() => Promise.reject(new Error(`No answer to ${method}.`))),
    ]);
  }

  async function eventually(find: () => Promise<unknown>) {
    const deadline = performance.now() + 2 * PATIENCE_MS;
    while (performance.now() < deadline) {
      const found = await find();
      if (found) return found;
      await delay(10);
    }
    throw new Error(`Timed out waiting for ${String(find)}`);
  }

  async function page(urlStart: string) {
    const { targetId } = await eventually(async () =>
      (await send('Target.getTargets')).targetInfos.find(({ url }) => url.startsWith(urlStart)),
    );
    const { sessionId } = await send('Target.attachToTarget', { targetId, flatten: true });
    const inPage = (method: string, params: object) => send(method, params, sessionId);
    const evaluate = async (expression: string) =>
      (await inPage('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true }))?.result.value;
    return {
      evaluate,
      detach: () => send('Target.detachFromTarget', { sessionId }),
      /** Waits until a frame in which the condition holds has been drawn, and gives the milliseconds since the spawn. */
      async until(condition: string) {
        const look = `() => (${condition}) ? setTimeout(resolve, 0, true) : requestAnimationFrame(look)`;
        await eventually(() =>
          evaluate(`new Promise((resolve) => { const look = ${look}; requestAnimationFrame(look); })`),
        );
        return performance.now() - startedAt;
      },
      /** Into whatever has the keyboard. */
      type: (text: string) => inPage('Input.insertText', { text }),
      async pressEnter() {
        for (const type of ['keyDown', 'keyUp']) await inPage('Input.dispatchKeyEvent', { type, key: 'Enter' });
      },
    };
  }

  return {
    pid: child.pid,
    page,
    async [Symbol.asyncDispose]() {
      child.kill();
      const overdue = setTimeout(() => child.kill('SIGKILL'), PATIENCE_MS);
      await exited;
      clearTimeout(overdue);
    },
  };
}
