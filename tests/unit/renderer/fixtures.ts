import type { AssistantState } from '../../../shared/app/app-state.ts';
import type { Card, Message } from '../../../shared/app/conversation.ts';
import type { AuditKind, AuditRecord, Task, TaskState } from '../../../shared/tasks/tasks.ts';

const at = '2026-04-03T10:00:00.000Z';

export function task(id: string, state: TaskState = 'COMPLETED'): Task {
  const site = { mode: 'practice', siteId: 'practice', siteName: 'Practice Bank' } as const;
  return {
    id,
    ...site,
    command: 'pay',
    request: { type: 'BILL_PAY' },
    title: 'Pay',
    state,
    createdAt: at,
    updatedAt: at,
  };
}

export function message(id: number, taskId: string, card?: Card): Message {
  return { id, at, mode: 'practice', role: 'assistant', taskId, text: '', card };
}

export function record(seq: number, kind: AuditKind, detail: AuditRecord['detail'] = {}): AuditRecord {
  return { seq, at, mode: 'practice', taskId: 'a', kind, summary: '', detail, hash: '' };
}

export function assistant(parts: Partial<AssistantState>): AssistantState {
  return {
    messages: [],
    activity: [],
    current: null,
    queued: [],
    unconfirmed: [],
    openMessageId: null,
    driver: 'user',
    ...parts,
  };
}
