import { Hono } from 'hono';
import { z } from 'zod';
import { SALARY } from '../core/customer.ts';
import { confirmationSchema, orderSchema, type Order } from '../core/orders.ts';
import { OtpRetry } from '../core/otp.ts';
import { faultsForPage, faultsForReviewedForm } from '../core/page-faults.ts';
import { checkAmount } from '../core/payment-rules.ts';
import { monthsWithin, statementOrderSchema } from '../core/statements.ts';
import type { Counter, SiteEnv, Visit } from '../server/counter.ts';
import { describeFailure, readJson } from '../server/failures.ts';
import type { Reads, SourceAccount } from './contract.ts';

const credentialsSchema = z.object({ username: z.string(), password: z.string() });
const challengeSchema = z.object({ challenge: z.string() });

function addReads(api: Hono<SiteEnv>, counter: Counter): void {
  const { bank } = counter;
  const page = (c: Visit, data: Reads[keyof Reads]): Response => c.json({ data, faults: faultsForPage(bank.faults) });
  const form = (c: Visit, data: Reads[keyof Reads]): Response =>
    c.json({ data, faults: faultsForReviewedForm(bank.faults) });
  const sources = (): SourceAccount[] => {
    const accounts = bank.passbook().accounts();
    return bank.faults.peek('historyDown') ? accounts.map((account) => ({ ...account, balanceMinor: null })) : accounts;
  };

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
  api.get('/bills', (c) => form(c, { accounts: sources(), bills: bank.passbook().bills() }));
  api.get('/gold', (c) =>
    form(c, { accounts: sources(), rates: bank.market.rates(), goldUnits: bank.passbook().goldUnits() }),
  );
  api.get('/payees', (c) => form(c, { accounts: sources(), payees: bank.payees() }));
  api.get('/profile', (c) => form(c, bank.profile()));
  api.get('/services', (c) => page(c, {}));
  api.get('/cheque-books', (c) => form(c, { accounts: sources(), requests: bank.passbook().chequeBooks().reverse() }));
  api.get('/deposits', counter.needsHistory, (c) => page(c, { deposits: bank.passbook().deposits().reverse() }));
  api.get('/deposit-form', (c) => form(c, { accounts: sources() }));
  api.get('/statements', (c) => {
    const data: Reads['statements'] = { accounts: sources(), months: monthsWithin(bank.passbook().statementPeriod()) };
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

function addOrders(api: Hono<SiteEnv>, counter: Counter): void {
  const { bank } = counter;
  const commit = (c: Visit, order: Order): Promise<Response> =>
    counter.commit(
      c,
      order,
      (receipt) => c.json({ receipt }),
      (notice) => c.json({ notice }),
    );
  api.post('/validate', async (c) => {
    const { amount } = await readJson(c, z.object({ amount: z.string() }));
    return c.json({ amountMinor: checkAmount(amount) });
  });
  api.post('/review', async (c) => c.json(bank.review(await readJson(c, orderSchema))));
  api.post('/confirm', async (c) => {
    const body = await readJson(c, confirmationSchema);
    const order = 'token' in body ? bank.reviewedOrder(body.token) : body;
    const otp = bank.challenge(order);
    return otp ? c.json({ otp }) : commit(c, order);
  });
  api.post('/otp', async (c) => {
    const { challenge, otp } = await readJson(c, challengeSchema.extend({ otp: z.string() }));
    return commit(c, bank.otps.answer(challenge, otp));
  });
  api.post('/otp/resend', async (c) => {
    const { challenge } = await readJson(c, challengeSchema);
    return c.json({ otp: bank.otps.resend(challenge) });
  });
}

export function apiRoutes(counter: Counter): Hono<SiteEnv> {
  const api = new Hono<SiteEnv>();
  api.onError((error, c) => {
    const { status, message } = describeFailure(error);
    return c.json(error instanceof OtpRetry ? { message, otp: error.prompt } : { message }, status);
  });
  api.get('/ping', (c) => c.json({}));
  api.post('/confirm', counter.counts('commitRequests'));
  api.post('/otp', counter.counts('otpRequests'));

  api.use(counter.lags);
  api.post('/sign-in', async (c) => {
    const { username, password } = await readJson(c, credentialsSchema);
    counter.signIn(c, username, password);
    return c.json({});
  });
  api.post('/sign-out', (c) => {
    counter.signOut(c);
    return c.json({});
  });

  api.use(counter.needsSignIn);
  addReads(api, counter);
  addOrders(api, counter);
  api.all('*', (c) => c.json({ message: 'There is no such service.' }, 404));
  return api;
}
