import { z } from 'zod';
import { isLoopback } from '../banks/sites.ts';
import { t } from '../language.ts';

export const DEFAULT_GEMINI_MODEL = 'gemini-3.8-flash';

/** Google has withdrawn these, with their dated and preview forms, though it may still list them. */
const RETIRED_GEMINI = /^gemini-(1\.|2\.0-|3-pro-preview|2\.5-(pro|flash(?!-lite)))/;

export function isRetired(model: string): boolean {
  return RETIRED_GEMINI.test(model);
}

/** Addresses only. A name can be made to resolve anywhere, so it says nothing about where the text will go. */
export function isPrivateNetwork({ hostname }: URL): boolean {
  return (
    /^(10\.\d+|172\.(1[6-9]|2\d|3[01])|192\.168)\.\d+\.\d+$/.test(hostname) || /^\[f[cd][\da-f]{2}:/.test(hostname)
  );
}

function addressFault(url: URL | null): string | undefined {
  if (!url || !['https:', 'http:'].includes(url.protocol)) {
    return t`A model’s address looks like https://api.openai.com/v1 or http://localhost:11434/v1.`;
  }
  if (url.username || url.password) return t`A model’s address must not contain a user name or password.`;
  if (url.search || url.hash) return t`A model’s address must not contain “?” or “#”.`;
  if (url.protocol === 'http:' && !isLoopback(url) && !isPrivateNetwork(url)) {
    return t`A model’s address must start with https:// (http:// is allowed only on this computer, or with a private network’s IP address).`;
  }
  return undefined;
}

/** The base of an OpenAI-compatible API, such as https://api.openai.com/v1, with no slash at the end. */
export const modelUrlSchema = z
  .string()
  .trim()
  .max(500, { error: () => t`A model’s address can have at most 500 characters.` })
  .transform((text, context) => {
    const url = URL.parse(text);
    const fault = addressFault(url);
    if (url && fault === undefined) {
      return url.origin + url.pathname.replace(/\/+$/, '').replace(/\/chat\/completions$/, '');
    }
    context.addIssue({ code: 'custom', message: fault });
    return z.NEVER;
  });

/** Whether a key sent to this address is safe from others on the network. */
export function mayCarryKey(address: string): boolean {
  const url = new URL(address);
  return url.protocol === 'https:' || isLoopback(url);
}

export const modelKeySchema = z
  .string()
  .trim()
  .regex(/^[!-~]{1,1000}$/, { error: () => t`A key is one run of letters, digits and signs, with no spaces.` });

/** It becomes part of a URL's path. */
const geminiModel = z
  .string()
  .trim()
  .overwrite((id) => id.replace(/^models\//, ''))
  .regex(/^\w[\w.-]{0,99}$/, { error: () => t`A Gemini model’s name looks like ${DEFAULT_GEMINI_MODEL}.` });
const anyModel = z
  .string()
  .trim()
  .regex(/^\P{C}{1,300}$/u, { error: () => t`Give the model’s name, in at most 300 characters.` });

export const endpointSchema = z.discriminatedUnion('provider', [
  z.object({ provider: z.literal('gemini'), model: geminiModel }),
  z.object({ provider: z.literal('openai'), url: modelUrlSchema, model: anyModel, sees: z.boolean() }),
]);
export type Endpoint = z.infer<typeof endpointSchema>;

/** An endpoint before its model has been picked. */
export type ModelService = { provider: 'gemini' } | { provider: 'openai'; url: string };

/** Where the text goes. */
export function placeOf(service: ModelService): 'this-computer' | 'private-network' | 'hosted' {
  if (service.provider === 'gemini') return 'hosted';
  const url = new URL(service.url);
  if (isLoopback(url)) return 'this-computer';
  return isPrivateNetwork(url) ? 'private-network' : 'hosted';
}

const usdPerMillion = z
  .number()
  .min(0, { error: () => t`A price cannot be negative.` })
  .max(10_000, { error: () => t`A price can be at most $10,000.` });

/** US dollars for a million tokens. A model can have several rows: the latest whose day has come (in UTC) holds. */
const priceSchema = z.object({
  model: anyModel,
  inputUsd: usdPerMillion,
  outputUsd: usdPerMillion,
  from: z.iso.date({ error: () => t`Give the day as 2027-01-01.` }).nullable(),
});
export type Price = z.infer<typeof priceSchema>;

export const modelSettingsSchema = z.object({
  choice: endpointSchema.nullable(),
  backup: endpointSchema.nullable(),
  /** In millionths of a US dollar. */
  monthlyCapUsdMicros: z
    .number()
    .int()
    .min(0, { error: () => t`A cap cannot be negative.` })
    .max(1e11, { error: () => t`A cap can be at most $100,000.` })
    .nullable(),
  prices: z
    .array(priceSchema)
    .max(200, { error: () => t`The table can hold at most 200 prices.` })
    .refine((rows) => new Set(rows.map(({ model, from }) => `${from ?? ''} ${model}`)).size === rows.length, {
      error: () => t`A model can have only one price from the same day.`,
    }),
  debugLog: z.boolean(),
});
export type ModelSettings = z.infer<typeof modelSettingsSchema>;

export const DEFAULT_MODEL_SETTINGS: ModelSettings = {
  choice: null,
  backup: null,
  monthlyCapUsdMicros: 5_000_000,
  prices: [
    ...[DEFAULT_GEMINI_MODEL, 'gemini-3.7-flash', 'gemini-3.6-flash'].flatMap((model) => [
      { model, inputUsd: 0.75, outputUsd: 3.75, from: null },
      { model, inputUsd: 1.5, outputUsd: 7.5, from: '2027-01-01' },
    ]),
    { model: 'gemini-3.5-flash', inputUsd: 1.5, outputUsd: 9, from: null },
    { model: 'gemini-3.1-pro-preview', inputUsd: 2, outputUsd: 12, from: null },
    { model: 'gemini-3.5-flash-lite', inputUsd: 0.3, outputUsd: 2.5, from: null },
    { model: 'gemini-3.1-flash-lite', inputUsd: 0.25, outputUsd: 1.5, from: null },
    { model: 'gemini-4-hydrogen', inputUsd: 1.5, outputUsd: 7.5, from: null },
    { model: 'gemini-4-neon', inputUsd: 3, outputUsd: 15, from: null },
    { model: 'gemini-4-argon', inputUsd: 4, outputUsd: 20, from: null },
    { model: 'gemini-4-carbon', inputUsd: 4, outputUsd: 20, from: null },
  ],
  debugLog: false,
};

/** Stands in for the price of a hosted model that has no row. It is over twice the dearest in the default table. */
export const CAUTIOUS_PRICE = { inputUsd: 10, outputUsd: 50 };

/** A local model is free unless it has a row. A hosted one without a row has an unknown price, not a price of zero. */
export function priceOf(endpoint: Endpoint, prices: readonly Price[], at: Date): Price | undefined {
  const today = at.toISOString().slice(0, 10);
  const listed = prices
    .filter(({ model, from }) => model === endpoint.model && (from ?? '') <= today)
    .toSorted((a, b) => (a.from ?? '').localeCompare(b.from ?? ''))
    .at(-1);
  if (listed || placeOf(endpoint) === 'hosted') return listed;
  return { model: endpoint.model, inputUsd: 0, outputUsd: 0, from: null };
}
