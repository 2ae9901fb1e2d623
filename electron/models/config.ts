import { z } from 'zod';
import {
  endpointSchema,
  mayCarryKey,
  modelKeySchema,
  modelUrlSchema,
  type Endpoint,
  type Price,
} from '../../shared/models/models.ts';
import { isLoopback } from '../../shared/banks/sites.ts';

export interface ModelConnection {
  endpoint: Endpoint;
  key: string | undefined;
}

export interface ModelConfig {
  choice: ModelConnection | null;
  backup: ModelConnection | null;
  prices: readonly Price[];
  /** For a month, in millionths of a US dollar. */
  cap: number | null;
  /** A stand-in for Google's service, on this computer. */
  geminiUrl?: string | undefined;
}

export interface ModelOverrides {
  /** Chooses nothing: it may have been left in the shell for another program. */
  geminiKey?: string | undefined;
  geminiUrl?: string | undefined;
  model?: string | undefined;
  url?: string | undefined;
  /** For `url`, and for nothing else. */
  key?: string | undefined;
}

/** A server that holds one model, as llama.cpp's does, takes any name. */
const UNNAMED_MODEL = 'default';

/** Throws an Error that names the bad variable, and never its value. */
export function readOverrides(env: Readonly<Record<string, string | undefined>>): ModelOverrides {
  const read = (name: string, schema: z.ZodType<string>): string | undefined => {
    const text = env[name]?.trim();
    if (!text) return undefined;
    const parsed = schema.safeParse(text);
    if (parsed.success) return parsed.data;
    throw new Error(`${name}: ${parsed.error.issues[0]?.message ?? ''}`);
  };
  const [, openai] = endpointSchema.options;
  const url = read('FINPILOT_MODEL_URL', modelUrlSchema);
  const geminiUrl = read('FINPILOT_GEMINI_URL', modelUrlSchema);
  const key = read('FINPILOT_MODEL_KEY', modelKeySchema);
  if (geminiUrl && !isLoopback(new URL(geminiUrl))) {
    throw new Error('FINPILOT_GEMINI_URL must be an address on this computer.');
  }
  if (key && !url) throw new Error('FINPILOT_MODEL_KEY needs FINPILOT_MODEL_URL, the address that the key is for.');
  if (key && url && !mayCarryKey(url)) {
    throw new Error('FINPILOT_MODEL_KEY can be sent only to an https:// address, or to one on this computer.');
  }
  const model = read('FINPILOT_MODEL', openai.shape.model);
  // A key that may be another program's must not stop FinPilot from starting. A malformed one is never sent.
  const geminiKey = read('GEMINI_API_KEY', !url && geminiNamed(model) ? modelKeySchema : z.string());
  return { geminiKey, geminiUrl, model, url, key };
}

/** Gemini's endpoint, if this is the name of one of its models. */
function geminiNamed(model: string | undefined): Endpoint | undefined {
  const endpoint = endpointSchema.safeParse({ provider: 'gemini', model }).data;
  return endpoint?.model.startsWith('gemini-') ? endpoint : undefined;
}

/** Whether the variables choose a model with no help from Settings. */
export function choosesModel({ url, model }: ModelOverrides): boolean {
  return url !== undefined || geminiNamed(model) !== undefined;
}

/** What Settings holds, with the overrides on top. A key only ever goes to the service that it was given for. */
export function withOverrides(saved: ModelConfig, overrides: ModelOverrides): ModelConfig {
  const { geminiKey, geminiUrl } = overrides;
  const withGeminiKey = (connection: ModelConnection | null): ModelConnection | null =>
    connection?.endpoint.provider === 'gemini' ? { ...connection, key: geminiKey ?? connection.key } : connection;
  return {
    ...saved,
    choice: withGeminiKey(overriddenChoice(saved, overrides)),
    backup: withGeminiKey(saved.backup),
    geminiUrl,
  };
}

function overriddenChoice(
  { choice, backup }: ModelConfig,
  { model, url, key }: ModelOverrides,
): ModelConnection | null {
  const saved = [choice, backup].filter((connection) => connection !== null);
  if (url) {
    const there = saved.filter(({ endpoint }) => endpoint.provider === 'openai' && endpoint.url === url);
    const same = there.find(({ endpoint }) => endpoint.model === (model ?? endpoint.model))?.endpoint;
    const endpoint = same ?? { provider: 'openai', url, model: model ?? UNNAMED_MODEL, sees: false };
    return { endpoint, key: key ?? there[0]?.key };
  }
  const gemini = geminiNamed(model);
  if (gemini) return { endpoint: gemini, key: saved.find(({ endpoint }) => endpoint.provider === 'gemini')?.key };
  const renamed = choice && endpointSchema.safeParse({ ...choice.endpoint, model }).data;
  return renamed ? { endpoint: renamed, key: choice.key } : choice;
}
