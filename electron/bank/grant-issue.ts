import { randomUUID } from 'node:crypto';
import type { Grant, Terms } from './grant.ts';

/** The import rules let nothing but `tasks/approvals.ts` call this. */
export function issueGrant(siteId: string, terms: Terms, expiresAt: number): Grant {
  return Object.freeze({ id: randomUUID(), siteId, terms: structuredClone(terms), expiresAt }) as Grant;
}
