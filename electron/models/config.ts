import type { z } from 'zod';
import {
  DEFAULT_GEMINI_MODEL,
  endpointSchema,
  mayCarryKey,
  modelKeySchema,
  modelUrlSchema,
  type Endpoint,
  type Price,
} from '../../shared/models.ts';
import { isLoopback } from '../../shared/sites.ts';

export interface Connection {
  endpoint: Endpoint;
  key: string | undefined;
}

export interface ModelConfig {
  choice: Connection | null;
  backup: Connection | null;
  prices: readonly Price[];
  /** For a month, in millionths of a US dollar. */
  cap: number | null;
  /** A stand-in for Google's service, on this computer. */
  geminiUrl?: string | undefined;
}

export interface ModelOverrides {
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
  const [gemini, openai] = endpointSchema.options;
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
  const geminiKey = read('GEMINI_API_KEY', modelKeySchema);
  const model = read('FINPILOT_MODEL', (geminiKey && !url ? gemini : openai).shape.model);
  return { geminiKey, geminiUrl, model, url, key };
}

/** What Settings holds, with the overrides on top. A key only ever goes to the service that it was given for. */
export function withOverrides(saved: ModelConfig, overrides: ModelOverrides): ModelConfig {
  const { geminiKey, geminiUrl } = overrides;
  const { backup } = saved;
  return {
    ...saved,
    choice: overriddenChoice(saved, overrides),
    backup: backup?.endpoint.provider === 'gemini' ? { ...backup, key: geminiKey ?? backup.key } : backup,
    geminiUrl,
  };
}

function overriddenChoice(
  { choice, backup }: ModelConfig,
  { geminiKey, model, url, key }: ModelOverrides,
): Connection | null {
  const saved = [choice, backup].filter((connection) => connection !== null);
  if (url) {
    const there = saved.filter(({ endpoint }) => endpoint.provider === 'openai' && endpoint.url === url);
    const same = there.find(({ endpoint }) => endpoint.model === (model ?? endpoint.model))?.endpoint;
    const endpoint = same ?? { provider: 'openai', url, model: model ?? UNNAMED_MODEL, sees: false };
    return { endpoint, key: key ?? there[0]?.key };
  }
  if (geminiKey) {
    const picked = saved.find(({ endpoint }) => endpoint.provider === 'gemini')?.endpoint.model;
    return { endpoint: { provider: 'gemini', model: model ?? picked ?? DEFAULT_GEMINI_MODEL }, key: geminiKey };
  }
  const renamed = choice && endpointSchema.safeParse({ ...choice.endpoint, model }).data;
  return renamed ? { endpoint: renamed, key: choice.key } : choice;
}
