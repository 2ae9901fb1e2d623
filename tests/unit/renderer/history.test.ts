import { describe, expect, it } from 'vitest';
import { KINDS, NO_FILTERS, OUTCOMES, PAYMENTS, queryFor } from '../../../renderer/history/filters.ts';
import { loadPages } from '../../../renderer/history/paging.ts';
import { tasksRevision, timelineRevision } from '../../../renderer/history/revision.ts';
import { requestTypeSchema } from '../../../shared/tasks/requests.ts';
import { taskStateSchema, type TaskQuery } from '../../../shared/tasks/tasks.ts';
import { assistant, record, task } from './fixtures.ts';

describe('filters', () => {
  it('puts every state and every kind of request under exactly one filter', () => {
    expect(OUTCOMES.flatMap(({ only = [] }) => only).sort()).toEqual(taskStateSchema.options.toSorted());
    expect(KINDS.flatMap(({ id, only = [] }) => (id === PAYMENTS.kind ? [] : only)).sort()).toEqual(
      requestTypeSchema.options.toSorted(),
    );
  });

  it('asks only for what was chosen', () => {
    expect(queryFor({ ...NO_FILTERS, text: '  ' })).toStrictEqual({});
    expect(queryFor({ text: ' adani ', outcome: 'Failed', kind: 'Gold' })).toStrictEqual({
      text: 'adani',
      states: ['FAILED'],
      types: ['GOLD_BUY', 'GOLD_SELL'],
    });
  });
});

describe('paging', () => {
  function search({ text = '', cursor = '0' }: TaskQuery) {
    const next = cursor === '2' ? undefined : String(Number(cursor) + 1);
    return Promise.resolve({ ok: true as const, value: { tasks: [task(text + cursor)], next } });
  }

  it('joins the pages asked for, keeping the query, and says that there are more', async () => {
    expect(await loadPages(search, { text: 'q' }, 2)).toEqual({
      ok: true,
      value: { tasks: [task('q0'), task('q1')], next: '2' },
    });
  });

  it('ends at the last page', async () => {
    expect(await loadPages(search, {}, 9)).toEqual({ ok: true, value: { tasks: [task('0'), task('1'), task('2')] } });
  });

  it('reports a page that fails rather than a short list', async () => {
    const failure = { ok: false as const, message: 'Unreadable.' };
    expect(await loadPages((query) => (query.cursor ? Promise.resolve(failure) : search(query)), {}, 2)).toBe(failure);
  });
});

describe('refreshing', () => {
  const running = assistant({ current: task('a', 'EXECUTING') });

  it('reloads the list when a task changes state, or comes and goes between two updates', () => {
    expect(tasksRevision(assistant({ current: task('a', 'COMMITTING') }))).not.toBe(tasksRevision(running));
    expect(tasksRevision(assistant({ activity: [record(1, 'outcome')] }))).not.toBe(tasksRevision(assistant({})));
  });

  it('reloads only that task’s timeline for a step', () => {
    const stepped = { ...running, activity: [record(1, 'step')] };
    expect(tasksRevision(stepped)).toBe(tasksRevision(running));
    expect(timelineRevision(stepped, 'a')).not.toBe(timelineRevision(running, 'a'));
    expect(timelineRevision(stepped, 'b')).toBe(timelineRevision(running, 'b'));
  });
});
