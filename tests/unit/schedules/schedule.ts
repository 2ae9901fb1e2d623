import type { Schedule, Timing } from '../../../shared/tasks/schedules.ts';

export function scheduleWith(timing: Timing, notBefore: string): Schedule {
  const terms = { request: { type: 'GOLD_BUY' as const }, remindOnly: false, timing };
  return { id: 1, mode: 'practice', siteId: 'practice', ...terms, paused: false, notBefore, spent: [], taskIds: [] };
}
