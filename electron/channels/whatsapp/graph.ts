import { z } from 'zod';
import { anyOf } from '../../../shared/abort.ts';
import type { PairedSender, WhatsAppAccount } from '../../../shared/app/channels.ts';

const GRAPH = 'https://graph.facebook.com';
const VERSION = 'v25.0';
const TIMEOUT_MS = 15_000;
const EXPIRED_TOKEN = 190;
const OUTSIDE_WINDOW = 131_047;
/** Meta's codes for "too fast", which come with a status of 400. */
const THROTTLED = [4, 80_007, 130_429, 131_056];

const errorSchema = z.object({ error: z.object({ code: z.number() }) });

export interface SendFailure {
  problem: string;
  worthRetrying: boolean;
}

/** Meta's, or a stand-in on this computer: the access token goes wherever this says. */
export function graphAddress(override: string | undefined): string {
  if (!override) return GRAPH;
  const url = URL.parse(override);
  if (url?.protocol === 'http:' && ['127.0.0.1', 'localhost', '[::1]'].includes(url.hostname)) return url.origin;
  throw new Error('FINPILOT_WHATSAPP_URL must be an http:// address on this computer, such as http://127.0.0.1:4000.');
}

/** In FinPilot's own words, since Meta's may quote the token. */
export function problemWithReply(code: number | undefined): string {
  if (code === EXPIRED_TOKEN) return 'Meta refused the access token, so replies are not being sent. Save a new one.';
  if (code === OUTSIDE_WINDOW) return 'A reply was not delivered, as your last message was over 24 hours old.';
  return `Meta did not deliver a reply${code === undefined ? '' : ` (its error ${code})`}.`;
}

export async function sendText(
  { address, account, signal }: { address: string; account: WhatsAppAccount; signal: AbortSignal },
  { phone, userId }: PairedSender,
  body: string,
): Promise<SendFailure | undefined> {
  const whom = phone === undefined ? { recipient_type: 'individual', recipient: userId } : { to: phone };
  try {
    const response = await fetch(`${address}/${VERSION}/${account.phoneNumberId}/messages`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${account.accessToken}`, 'Content-Type': 'application/json' },
      body: JSON.stringify({ messaging_product: 'whatsapp', ...whom, type: 'text', text: { body } }),
      redirect: 'error',
      signal: anyOf(signal, AbortSignal.timeout(TIMEOUT_MS)),
    });
    const answer: unknown = await response.json().catch(() => undefined);
    if (response.ok) return undefined;
    const code = errorSchema.safeParse(answer).data?.error.code;
    const worthRetrying = response.status >= 500 || response.status === 429 || THROTTLED.includes(code ?? 0);
    return { problem: problemWithReply(code), worthRetrying };
  } catch {
    return { problem: 'Meta could not be reached, so a reply is waiting.', worthRetrying: true };
  }
}
