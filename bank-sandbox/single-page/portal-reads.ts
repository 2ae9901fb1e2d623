import type { Hono } from 'hono';
import { z } from 'zod';
import { faultsForPage, faultsForReviewedForm } from '../core/faults/page-faults.ts';
import type { Counter, SiteEnv } from '../server/counter.ts';
import { readJson } from '../server/failures.ts';
import { sourceAccounts } from './api.ts';
import type { PortalReads } from './contract.ts';

/** The reads that `tiles` and `rail` share. */
export function addPortalReads(api: Hono<SiteEnv>, counter: Counter, method: 'GET' | 'POST'): void {
  const { bank } = counter;
  const read = <Name extends keyof PortalReads>(
    name: Name,
    kind: 'records' | 'form',
    data: (asked: Partial<Record<string, string>>) => PortalReads[Name],
  ): void => {
    api.on(method, `/${name}`, async (c) => {
      if (method === 'POST') counter.requirePage();
      if (kind === 'records') counter.requireHistory();
      const asked = method === 'GET' ? c.req.query() : await readJson(c, z.record(z.string(), z.string()));
      return c.json({
        data: data(asked),
        faults: (kind === 'form' ? faultsForReviewedForm : faultsForPage)(bank.faults),
      });
    });
  };
  read('overview', 'records', () => ({
    accounts: bank.passbook().accounts(),
    borrowings: bank.passbook().borrowings(),
  }));
  read('recent', 'records', ({ account = '' }) => ({ rows: bank.passbook().latest(account) }));
  read('billers', 'form', () => ({ accounts: sourceAccounts(bank), bills: bank.passbook().bills() }));
  read('payees', 'form', () => ({ accounts: sourceAccounts(bank), payees: bank.payees() }));
  read('profile', 'form', () => bank.profile());
}
