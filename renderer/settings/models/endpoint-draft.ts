import { t } from '../../../shared/language.ts';
import { modelServiceSchema } from '../../../shared/models/model-services.ts';
import {
  DEFAULT_GEMINI_MODEL,
  endpointSchema,
  type Endpoint,
  type ModelService,
} from '../../../shared/models/models.ts';

export const NONE = 'None';
export const GEMINI = 'Gemini';
const OTHER = 'Another OpenAI-compatible service';

const ADDRESSES = new Map([
  ['OpenAI', 'https://api.openai.com/v1'],
  ['Ollama', 'http://localhost:11434/v1'],
  ['llama.cpp', 'http://localhost:8080/v1'],
]);

export const PRESETS = [NONE, GEMINI, ...ADDRESSES.keys(), OTHER];

export function presetName(preset: string): string {
  if (preset === NONE) return t`None`;
  return preset === OTHER ? t`Another OpenAI-compatible service` : preset;
}

/** An endpoint as it is being typed. */
export interface EndpointDraft {
  preset: string;
  url: string;
  model: string;
  sees: boolean;
}

export type DraftProblems = Partial<Record<'url' | 'model', string>>;

export function presetDraft(preset: string): EndpointDraft {
  const model = preset === GEMINI ? DEFAULT_GEMINI_MODEL : '';
  return { preset, url: ADDRESSES.get(preset) ?? '', model, sees: false };
}

export function draftOf(endpoint: Endpoint | null): EndpointDraft {
  if (!endpoint) return presetDraft(NONE);
  if (endpoint.provider === 'gemini') return { ...presetDraft(GEMINI), model: endpoint.model };
  const { url, model, sees } = endpoint;
  return { preset: [...ADDRESSES].find(([, address]) => address === url)?.[0] ?? OTHER, url, model, sees };
}

/** Undefined until the draft says where it goes. */
export function serviceOf(draft: EndpointDraft): ModelService | undefined {
  return draft.preset === NONE ? undefined : modelServiceSchema.safeParse(withProvider(draft)).data;
}

export function readDraft(
  draft: EndpointDraft,
): { endpoint: Endpoint | null; problems?: undefined } | { problems: DraftProblems } {
  if (draft.preset === NONE) return { endpoint: null };
  const { data, error } = endpointSchema.safeParse(withProvider(draft));
  if (data) return { endpoint: data };
  const about = (field: string): string | undefined => error.issues.find(({ path }) => path[0] === field)?.message;
  const model = draft.model.trim() === '' ? t`Type the model’s name, or list the models and pick one.` : about('model');
  return { problems: { url: about('url'), model } };
}

function withProvider({ preset, ...fields }: EndpointDraft): object {
  return { provider: preset === GEMINI ? 'gemini' : 'openai', ...fields };
}
