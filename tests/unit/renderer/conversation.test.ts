import { describe, expect, it } from 'vitest';
import { isLive } from '../../../renderer/assistant/cards/card-liveness.ts';
import { lengthRefusal, restoredDraft } from '../../../renderer/assistant/draft.ts';
import { singleClick } from '../../../renderer/components/single-click.ts';
import type { AssistantState } from '../../../shared/app/app-state.ts';
import { MAX_MESSAGE_LENGTH } from '../../../shared/app/conversation.ts';
import { assistant, message, task } from './fixtures.ts';

function liveIds(parts: Partial<AssistantState>) {
  const state = assistant(parts);
  return state.messages.filter((one) => isLive(one, state)).map(({ id }) => id);
}

describe('cards', () => {
  it('acts on a key press or a first click, but not on the rest of a double click', () => {
    const acted: number[] = [];
    for (const detail of [0, 1, 2, 3]) singleClick(() => acted.push(detail))({ detail });
    expect(acted).toEqual([0, 1]);
  });

  it('lets only the open question or hand-over be answered', () => {
    const messages = [message(1, 'a', { kind: 'question', choices: [] }), message(2, 'a', { kind: 'handover' })];
    expect([1, 2, null].map((openMessageId) => liveIds({ messages, openMessageId }))).toEqual([[1], [2], []]);
  });

  it('offers to start again only on the newest message of that task', () => {
    const messages = [message(1, 'a', { kind: 'retry' }), message(2, 'b', { kind: 'retry' }), message(3, 'a')];
    expect(liveIds({ messages })).toEqual([2]);
  });

  it('offers to settle a task once, and only while it is unconfirmed', () => {
    const messages = [
      message(1, 'a', { kind: 'unconfirmed' }),
      message(2, 'a', { kind: 'unconfirmed' }),
      message(3, 'a'),
    ];
    expect(liveIds({ messages, unconfirmed: [task('a', 'UNCONFIRMED')] })).toEqual([2]);
    expect(liveIds({ messages, unconfirmed: [task('b', 'UNCONFIRMED')] })).toEqual([]);
  });
});

describe('a draft', () => {
  it('may reach the limit, and is told by how much it passes it', () => {
    expect(lengthRefusal(` ${'a'.repeat(MAX_MESSAGE_LENGTH)}\n`)).toBeNull();
    expect(lengthRefusal('a'.repeat(MAX_MESSAGE_LENGTH + 3))).toMatch(/too long.*shorten it by 3\./);
  });

  it('comes back after a failed send, with whatever was typed meanwhile', () => {
    expect(restoredDraft('pay', '')).toBe('pay');
    expect(restoredDraft('pay', 'and gold')).toBe('pay\nand gold');
  });
});
