import { hash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import type { ChainCheck } from '../../../shared/tasks/tasks.ts';
import type { Connection } from '../connection.ts';

export const headSchema = z.object({ seq: z.number().int(), hash: z.string() });
export type Head = z.infer<typeof headSchema>;

/** A record as it is stored. Loose, so that one edited into nonsense is reported as edited, and does not throw. */
export const linkSchema = headSchema.extend({
  at: z.string(),
  mode: z.string(),
  task_id: z.string().nullable(),
  kind: z.string(),
  summary: z.string(),
  detail: z.string(),
});
export type Link = z.infer<typeof linkSchema>;

const GENESIS: Head = { seq: 0, hash: '0'.repeat(64) };
const LINKS_PER_TURN = 500;

export function linkHash(previous: Head, link: Omit<Link, 'hash'>): string {
  const { seq, at, mode, task_id: taskId, kind, summary, detail } = link;
  return hash('sha256', JSON.stringify([previous.hash, seq, at, mode, taskId, kind, summary, detail]));
}

export function headOf(db: Connection): Head {
  return db.rows(headSchema, 'SELECT seq, hash FROM audit ORDER BY seq DESC LIMIT 1')[0] ?? GENESIS;
}

/** Whether the chain in the file passes through this head. */
export function reaches(db: Connection, head: Head): boolean {
  const [found] =
    head.seq === 0 ? [GENESIS] : db.rows(headSchema, 'SELECT seq, hash FROM audit WHERE seq = ?', head.seq);
  return found?.hash === head.hash;
}

export async function checkChain(db: Connection, anchor: Head | undefined): Promise<ChainCheck> {
  const broken = (problem: 'edited' | 'gap' | 'cut', seq: number): ChainCheck => {
    const [count] = db.rows(z.object({ records: z.number() }), 'SELECT count(*) AS records FROM audit');
    return { intact: false, records: count?.records ?? 0, seq, problem };
  };
  let previous = GENESIS;
  // From below zero, so that a record slipped in before the first is met too.
  let after = -Infinity;
  for (;;) {
    const links = db.rows(linkSchema, 'SELECT * FROM audit WHERE seq > ? ORDER BY seq LIMIT ?', after, LINKS_PER_TURN);
    for (const link of links) {
      if (link.seq > previous.seq + 1) return broken('gap', previous.seq + 1);
      if (link.seq < 1 || link.hash !== linkHash(previous, link)) return broken('edited', link.seq);
      previous = link;
    }
    if (links.length < LINKS_PER_TURN) break;
    after = previous.seq;
    await setImmediate();
  }
  if (anchor && !reaches(db, anchor)) return broken('cut', anchor.seq);
  return { intact: true, records: previous.seq, anchored: anchor !== undefined };
}
