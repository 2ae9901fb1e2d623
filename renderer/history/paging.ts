import type { Task, TaskPage, TaskQuery } from '../../shared/tasks/tasks.ts';

type PageReply = { ok: true; value: TaskPage } | { ok: false; message: string };

/** Reads from the newest page each time, so that a refresh neither drops nor repeats a task when new ones shift the pages. */
export async function loadPages(
  search: (query: TaskQuery) => Promise<PageReply>,
  query: TaskQuery,
  pages: number,
): Promise<PageReply> {
  const tasks: Task[] = [];
  let next: string | undefined;
  for (let page = 0; page < pages; page++) {
    const reply = await search(next === undefined ? query : { ...query, cursor: next });
    if (!reply.ok) return reply;
    tasks.push(...reply.value.tasks);
    next = reply.value.next;
    if (next === undefined) break;
  }
  return { ok: true, value: { tasks, next } };
}
