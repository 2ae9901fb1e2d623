import { z } from 'zod';
import { modelUrlSchema, type Endpoint, type ModelService, type ModelSettings } from './models.ts';

export const modelServiceSchema = z.discriminatedUnion('provider', [
  z.object({ provider: z.literal('gemini') }),
  z.object({ provider: z.literal('openai'), url: modelUrlSchema }),
]);

/** Whom a key is for: "gemini", or an origin. So an edited address never brings an old key to a new host or port. */
export function keyHolder(service: ModelService): string {
  return service.provider === 'gemini' ? 'gemini' : new URL(service.url).origin;
}

export function holderName(holder: string): string {
  return holder === 'gemini' ? 'Gemini' : holder;
}

/** "gemini-3.8-flash at Gemini", "llama3 at http://localhost:11434/v1". */
export function endpointName(endpoint: Endpoint): string {
  return `${endpoint.model} at ${endpoint.provider === 'gemini' ? 'Gemini' : endpoint.url}`;
}

/** All that a window is told of a key. */
export interface SavedKey {
  holder: string;
  /** Its last four characters; null for a key so short that they would give much of it away. */
  ending: string | null;
}

export interface ModelsState {
  settings: ModelSettings;
  keys: SavedKey[];
  /** The names of the variables that override Settings in this run. */
  variables: string[];
  /** The services whose key comes from an environment variable, and not from a saved one. */
  keysFromVariables: string[];
  /** The choice, with the variables applied. */
  inUse: Endpoint | null;
  /** Changes when a call starts or ends, so that a screen knows when to read the usage again. */
  callsRevision: number;
}
