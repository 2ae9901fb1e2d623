import { z } from 'zod';
import { anyOf } from '../../../shared/abort.ts';
import type { PairedSender, WhatsAppAccount } from '../../../shared/app/channels.ts';
import { t } from '../../../shared/language.ts';

const GRAPH = 'https://graph.facebook.com';
const VERSION = 'v25.0';
const TIMEOUT_MS = 15_000;
/** Meta's codes for "too fast" and "briefly down", which may come with a status of 400. */
const TEMPORARY = [2, 4, 80_007, 130_429, 131_016, 131_056, 131_057, 133_004];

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
  if (code === undefined) return t`Meta did not deliver a reply.`;
  const advice = adviceFor(code);
  return advice ? `${advice} ${t`(Meta’s error ${code})`}` : t`Meta did not deliver a reply (its error ${code}).`;
}

function adviceFor(code: number): string | undefined {
  if (code === 3 || code === 10 || code === 131_005 || (code >= 200 && code <= 299)) {
    return t`The access token may not send messages. Save one that has the whatsapp_business_messaging permission.`;
  }
  if (TEMPORARY.includes(code)) return t`Meta is busy, so a reply is late or was not delivered.`;
  switch (code) {
    case 0:
    case 190:
      return t`Meta refused the access token, so replies are not being sent. Save a new one.`;
    case 368:
    case 131_031:
    case 131_048:
      return t`Meta has restricted this business account or number. WhatsApp Manager says why.`;
    case 131_030:
      return t`A test number can reply only to listed phones. Add yours under API Setup in Meta’s dashboard.`;
    case 131_042:
      return t`Meta could not charge for a reply. Check the payment method of the WhatsApp Business account.`;
    case 131_047:
      return t`A reply was not delivered, as your last message was over 24 hours old.`;
    case 133_010:
      return t`The business number is not registered with the Cloud API. Register it with Meta first.`;
    default:
      return undefined;
  }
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
    // A missing permission can come with a status of 500, so a known code outranks the status.
    const isKnown = code !== undefined && adviceFor(code) !== undefined;
    const worthRetrying = isKnown ? TEMPORARY.includes(code) : response.status >= 500 || response.status === 429;
    return { problem: problemWithReply(code), worthRetrying };
  } catch {
    return { problem: t`Meta could not be reached, so a reply is waiting.`, worthRetrying: true };
  }
}
