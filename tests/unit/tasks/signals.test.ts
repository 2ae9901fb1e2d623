import { setImmediate as nextTurn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { anyOf } from '../../../shared/abort.ts';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

test('an abort reaches a signal through others that nothing else holds, after garbage collection', async () => {
  const stop = new AbortController();
  const page = anyOf(anyOf(stop.signal));
  for (let round = 0; round < 3; round++) {
    await nextTurn();
    collectGarbage();
    await nextTurn();
  }
  const dialog = anyOf(page);
  const heard = [];
  dialog.addEventListener('abort', () => heard.push(dialog.reason));
  stop.abort('stopped');
  expect(heard).toEqual(['stopped']);
});

test('a signal made from one that has already aborted has its reason', () => {
  expect(anyOf(new AbortController().signal, AbortSignal.abort('closed')).reason).toBe('closed');
});
