import { expect } from '@playwright/test';
import { PATIENCE_MS, type DrivenApp } from '../../build/driver/app.ts';
import { launchApp } from '../../build/driver/launch.ts';
import { ask, whenReady } from '../fixtures/bridge.ts';
import { BENCH_ENV } from './stage.ts';

/** A household's tasks, which come round in this order. Each round has its own amounts, so that none is a repeat. */
export const CHORES = [
  { words: (round: number) => `Pay my Adani Power bill of ${100 + round} rupees`, answer: 'approve' },
  { words: () => 'What is my balance?' },
  { words: (round: number) => `Transfer ${10 + round} to Priya Sharma`, answer: 'reject' },
  { words: () => 'Show my recent transactions' },
  { words: (round: number) => `Buy gold worth ${200 + round} rupees`, answer: 'approve' },
];

export async function signedIn(home: string, display: string, url: string) {
  const app = await launchApp({ home, display, env: BENCH_ENV, args: ['--site', url] });
  await whenReady(app);
  await app.signIn();
  await expect.poll(() => app.showsSignIn()).toBe(false);
  return app;
}

/** Does the task with that number, counted from 0, and checks how it ended. */
export async function doChore(app: DrivenApp, number: number) {
  const { words, answer } = CHORES[number % CHORES.length];
  const command = words(Math.floor(number / CHORES.length));
  await app.say(command);
  if (answer) await app[answer]();
  await expect
    .poll(async () => (await ask(app, 'history:search', {})).tasks[0], { intervals: [100], timeout: PATIENCE_MS })
    .toMatchObject({ command, state: answer === 'reject' ? 'CANCELLED' : 'COMPLETED' });
}
