import { expect, test } from 'vitest';
import { openThrowawayStore } from '../../../electron/store/open.ts';

test('the latest messages follow what is added, and never keep one that was rolled back', () => {
  using store = openThrowawayStore();
  const say = (text, mode = 'practice') => store.messages.add({ mode, role: 'user', text });
  const latest = () => store.messages.latest('practice', 2).map(({ text }) => text);
  say('a');
  expect(latest()).toEqual(['a']);
  const abandoned = () => {
    say('lost');
    expect(latest()).toEqual(['a', 'lost']);
    throw new Error('The disk is full.');
  };
  expect(() => store.transaction(abandoned)).toThrow('full');
  say('b');
  say('elsewhere', 'real');
  expect(latest()).toEqual(['a', 'b']);
  for (const text of ['c', 'd', 'e']) say(text);
  expect(latest()).toEqual(['d', 'e']);
});
