import { setTimeout as delay } from 'node:timers/promises';
import type * as OpenServices from './open-services.ts';

/** Lowest layers first, so that each import adds only a part of the code. The bundler makes a chunk of each. */
const PARTS = [
  () => import('../../books/importing/categorised.ts'),
  () => import('../../books/books.ts'),
  () => import('../../planning/planner.ts'),
  () => import('../../assistant/reading/meanings.ts'),
  () => import('../../assistant/reading/understand.ts'),
  () => import('../../bank/view/bank-view.ts'),
  () => import('../../tasks/queue/queue.ts'),
  () => import('../../assistant/assistant.ts'),
];

/** Loads most of the app's code, and lets the windows be answered between its parts. In one go it takes over 100 ms. */
export async function loadServices(): Promise<typeof OpenServices> {
  for (const load of PARTS) {
    await load();
    await delay(1);
  }
  return import('./open-services.ts');
}
