import type { Hono } from 'hono';
import { SALARY } from '../core/customer.ts';
import { faultsForPage, faultsForReviewedForm } from '../core/faults/page-faults.ts';
import { monthsWithin, statementOrderSchema } from '../core/history/statements.ts';
import type { Counter, SiteEnv, Visit } from '../server/counter.ts';
import { jsonApi, sourceAccounts } from '../single-page/api.ts';
import type { Reads } from './contract.ts';

function addReads(api: Hono<SiteEnv>, counter: Counter): void {
  const { bank } = counter;
  const page = (c: Visit, data: Reads[keyof Reads]): Response => c.json({ data, faults: faultsForPage(bank.faults) });
  const form = (c: Visit, data: Reads[keyof Reads]): Response =>
    c.json({ data, faults: faultsForReviewedForm(bank.faults) });

  api.get('/dashboard', counter.needsHistory, (c) => {
    const passbook = bank.passbook();
    return page(c, {
      accounts: passbook.accounts(),
      borrowings: passbook.borrowings(),
      bills: passbook.billsDue(),
      goldUnits: passbook.goldUnits(),
    });
  });
  api.get('/transactions', counter.needsHistory, (c) => {
    const passbook = bank.passbook();
    const history = passbook.history(c.req.query('account') ?? SALARY.name, Number(c.req.query('page')));
    return page(c, { ...history, accounts: passbook.accounts() });
  });
  api.get('/transactions.csv', counter.needsHistory, (c) =>
    counter.statementFile(c, c.req.query('account') ?? SALARY.name),
  );
  api.get('/bills', (c) => form(c, { accounts: sourceAccounts(bank), bills: bank.passbook().bills() }));
  api.get('/gold', (c) =>
    form(c, { accounts: sourceAccounts(bank), rates: bank.market.rates(), goldUnits: bank.passbook().goldUnits() }),
  );
  api.get('/payees', (c) => form(c, { accounts: sourceAccounts(bank), payees: bank.payees() }));
  api.get('/profile', (c) => form(c, bank.profile()));
  api.get('/services', (c) => page(c, {}));
  api.get('/cheque-books', (c) =>
    form(c, { accounts: sourceAccounts(bank), requests: bank.passbook().chequeBooks().reverse() }),
  );
  api.get('/deposits', counter.needsHistory, (c) => page(c, { deposits: bank.passbook().deposits().reverse() }));
  api.get('/deposit-form', (c) => form(c, { accounts: sourceAccounts(bank) }));
  api.get('/statements', (c) => {
    const data: Reads['statements'] = {
      accounts: sourceAccounts(bank),
      months: monthsWithin(bank.passbook().statementPeriod()),
    };
    const canvasButtons = bank.faults.apply('canvasButtons') && true;
    return c.json({ data, faults: { ...faultsForPage(bank.faults), canvasButtons } });
  });
  api.get('/statements/check', counter.needsHistory, (c) =>
    c.json({ filename: bank.passbook().statement(statementOrderSchema.parse(c.req.query())).filename }),
  );
  api.get('/statements/file', counter.needsHistory, (c) =>
    counter.download(c, statementOrderSchema.parse(c.req.query())),
  );
}

export function apiRoutes(counter: Counter): Hono<SiteEnv> {
  return jsonApi(counter, { addReads: (api) => addReads(api, counter) });
}
