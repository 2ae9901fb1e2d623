import { Hono, type MiddlewareHandler } from 'hono';
import { z } from 'zod';
import type { Bank } from '../core/bank.ts';
import { confirmationSchema, orderSchema, type Order } from '../core/orders/orders.ts';
import { OtpRetry } from '../core/access/otp.ts';
import { checkAmount } from '../core/orders/payment-rules.ts';
import type { Counter, SiteEnv, Visit } from '../server/counter.ts';
import { describeFailure, readJson } from '../server/failures.ts';
import type { SourceAccount } from './contract.ts';

const credentialsSchema = z.object({ username: z.string(), password: z.string() });
const challengeSchema = z.object({ challenge: z.string() });

interface ApiOptions {
  addReads: (api: Hono<SiteEnv>) => void;
  /** Puts a request's plain body in place of the one that was sent. */
  unseals?: MiddlewareHandler<SiteEnv>;
  /** Whether an OTP is sent only once the customer asks for it. */
  otpOnRequest?: boolean;
}

export function sourceAccounts(bank: Bank): SourceAccount[] {
  const accounts = bank.passbook().accounts();
  return bank.faults.peek('historyDown') ? accounts.map((account) => ({ ...account, balanceMinor: null })) : accounts;
}

function addOrders(api: Hono<SiteEnv>, counter: Counter, otpOnRequest: boolean): void {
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
    const otp = bank.challenge(order, otpOnRequest ? 'hold' : 'send');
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

/** The JSON API of a single-page front end: sign-in, orders, and the front end's own reads. */
export function jsonApi(counter: Counter, { addReads, unseals, otpOnRequest = false }: ApiOptions): Hono<SiteEnv> {
  const api = new Hono<SiteEnv>();
  api.onError((error, c) => {
    const { status, message } = describeFailure(error);
    return c.json(error instanceof OtpRetry ? { message, otp: error.prompt } : { message }, status);
  });
  api.get('/ping', (c) => c.json({}));
  api.post('/confirm', counter.counts('commitRequests'));
  api.post('/otp', counter.counts('otpRequests'));
  if (unseals) api.post('*', unseals);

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
  addReads(api);
  addOrders(api, counter, otpOnRequest);
  api.all('*', (c) => c.json({ message: 'There is no such service.' }, 404));
  return api;
}
