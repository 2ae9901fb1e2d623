import { z } from 'zod';
import { placeOf, type Endpoint } from '../../shared/models/models.ts';
import { MAX_OUTPUT_TOKENS, type Client, type Prompt, type ModelReply } from './client.ts';
import { Faults, type Fault } from './faults.ts';
import { exchange, type HttpExchange } from './http.ts';

type OpenAiEndpoint = Extract<Endpoint, { provider: 'openai' }>;

/** A small model can ramble up to its limit, at a few tokens a second. */
const MAX_LOCAL_OUTPUT_TOKENS = 2048;
const NOT_FOR_CHAT =
  /embed|rerank|whisper|dall-e|moderation|realtime|transcribe|minilm|\b(tts|audio|image|sora|bge|davinci|babbage)\b/i;
const TOO_LONG = /context[ _](length|size|window)|maximum context|too many tokens|prompt is too long/i;

const USUAL_CONTEXT_SIZES = [2048, 4096, 8192, 16_384, 32_768, 65_536, 131_072];
/** Ollama's `num_keep`: 4 by default and 24 for some models, plus one where the tokeniser adds a start token. */
const USUAL_KEPT_TOKENS = [4, 5, 24, 25];

/** The request options that servers differ on. The client starts with all of them, and drops each one that is refused. */
interface Dialect {
  format: 'json_schema' | 'json_object' | 'none';
  limit: 'max_tokens' | 'max_completion_tokens';
  temperature: boolean;
  pictures: boolean;
  reasoningEffort: 'none' | 'low' | undefined;
}

const count = z.int().min(0).catch(0);

const completionSchema = z.object({
  choices: z.array(
    z.object({
      message: z
        .object({
          content: z
            .union([z.string(), z.array(z.object({ type: z.string(), text: z.string().optional() }))])
            .nullish(),
          refusal: z.string().nullish(),
        })
        .nullish(),
      finish_reason: z.string().nullish(),
    }),
  ),
  usage: z
    .object({
      prompt_tokens: z.int().min(0),
      completion_tokens: count,
      prompt_tokens_details: z.object({ cached_tokens: count }).catch({ cached_tokens: 0 }),
      completion_tokens_details: z.object({ reasoning_tokens: count }).catch({ reasoning_tokens: 0 }),
    })
    .nullable()
    .catch(null),
  /** Only llama.cpp gives these, and it refuses a prompt that is too long. */
  timings: z.unknown().optional(),
  system_fingerprint: z.unknown().optional(),
});

const label = z.string().catch('');
const complaintSchema = z.object({
  message: label,
  type: label,
  param: label,
  code: z.union([z.string(), z.int()]).catch(''),
});
/** OpenAI and llama.cpp nest an object, Ollama sometimes gives a string, and others put the fields at the top. */
const errorSchema = z.union([
  z.object({ error: complaintSchema }).transform(({ error }) => error),
  z.object({ error: z.string() }).transform(({ error }) => complaintSchema.parse({ message: error })),
  complaintSchema,
]);

interface Complaint {
  status: number;
  message: string;
  /** The message with its codes, for matching. Empty if the answer was not JSON. */
  all: string;
  waitMs: number | undefined;
}

const listSchema = z.object({ data: z.array(z.object({ id: z.string() })).nullable() });

export class OpenAiClient implements Client {
  readonly #endpoint: OpenAiEndpoint;
  readonly #key: string | undefined;
  readonly #faults: Faults;
  #dialect: Dialect;

  constructor(endpoint: OpenAiEndpoint, key: string | undefined) {
    this.#endpoint = endpoint;
    this.#key = key;
    this.#faults = new Faults(endpoint, key);
    // OpenAI's reasoning models refuse both `max_tokens` and a temperature; Ollama ignores `max_completion_tokens`.
    const atOpenAi = /(^|\.)openai\.(azure\.)?com$/.test(new URL(endpoint.url).hostname);
    this.#dialect = {
      format: 'json_schema',
      limit: atOpenAi ? 'max_completion_tokens' : 'max_tokens',
      temperature: !atOpenAi,
      pictures: endpoint.sees,
      reasoningEffort: leastReasoning(endpoint),
    };
  }

  get sees(): boolean {
    return this.#dialect.pictures;
  }

  async send(prompt: Prompt, signal: AbortSignal): Promise<ModelReply> {
    const dialect = this.#dialect;
    const headers = { 'content-type': 'application/json', ...authorization(this.#key) };
    const body = JSON.stringify(this.#request(prompt, dialect));
    const url = `${this.#endpoint.url}/chat/completions`;
    const response = await exchange(url, { method: 'POST', headers, body, signal }, this.#faults);
    const completion = response.ok ? completionSchema.safeParse(response.json).data : undefined;
    if (completion) return this.#read(completion, prompt);

    const complaint = complaintIn(response);
    const { status, all } = complaint;
    if ([400, 404, 415, 422, 500, 501].includes(status) && !TOO_LONG.test(all)) {
      const simpler = simplerDialect(dialect, all, prompt.picture !== null);
      if (simpler) {
        this.#dialect = { ...this.#dialect, ...simpler.change };
        throw this.#faults.lacks(simpler.feature);
      }
    }
    if (all.includes('model_not_found') || (status === 404 && /model/i.test(all))) {
      throw this.#faults.noSuchModel(this.#endpoint.model);
    }
    throw faultFor(complaint, this.#faults);
  }

  #request({ instructions, input, picture, schema }: Prompt, dialect: Dialect): object {
    const { format, limit, temperature, reasoningEffort } = dialect;
    const image = picture && { url: `data:image/png;base64,${picture.png.toString('base64')}` };
    const content = image
      ? [
          { type: 'image_url', image_url: image },
          { type: 'text', text: input },
        ]
      : input;
    return {
      model: this.#endpoint.model,
      messages: [
        { role: 'system', content: instructions },
        { role: 'user', content },
      ],
      [limit]: placeOf(this.#endpoint) === 'hosted' ? MAX_OUTPUT_TOKENS : MAX_LOCAL_OUTPUT_TOKENS,
      ...(temperature && { temperature: 0 }),
      ...(reasoningEffort && { reasoning_effort: reasoningEffort }),
      ...(format === 'json_object' && { response_format: { type: format } }),
      ...(format === 'json_schema' &&
        schema && {
          response_format: { type: format, json_schema: { name: schema.title, strict: true, schema } },
        }),
    };
  }

  #read(completion: z.infer<typeof completionSchema>, prompt: Prompt): ModelReply {
    const { choices, usage, timings, system_fingerprint: fingerprint } = completion;
    const { message, finish_reason: finish } = choices[0] ?? {};
    const content = message?.content ?? '';
    const text = Array.isArray(content)
      ? content.map((part) => (part.type === 'text' ? (part.text ?? '') : '')).join('')
      : content;
    const thinking = usage?.completion_tokens_details.reasoning_tokens ?? 0;
    const tokens = usage && {
      input: usage.prompt_tokens,
      output: Math.max(0, usage.completion_tokens - thinking),
      thinking,
      cached: usage.prompt_tokens_details.cached_tokens,
    };
    if (message?.refusal) return { text: message.refusal, tokens, fault: this.#faults.blocked('declined') };
    if (finish === 'content_filter') return { text, tokens, fault: this.#faults.blocked('filter') };
    const mayTruncate = fingerprint === 'fp_ollama' || (placeOf(this.#endpoint) !== 'hosted' && !timings);
    if (mayTruncate && tokens && wasTruncated(prompt, tokens.input))
      return { text, tokens, fault: this.#faults.tooLong({}) };
    if (finish === 'length') return { text, tokens, fault: this.#faults.cutOff() };
    return { text, tokens, fault: text.trim() === '' ? this.#faults.empty() : undefined };
  }
}

export async function listOpenAiModels(url: string, key: string | undefined, signal: AbortSignal): Promise<string[]> {
  const faults = new Faults({ provider: 'openai', url }, key);
  const response = await exchange(`${url}/models`, { headers: authorization(key), signal }, faults);
  const list = response.ok ? listSchema.safeParse(response.json).data : undefined;
  if (!list) throw faultFor(complaintIn(response), faults);
  return (list.data ?? []).map(({ id }) => id).filter((id) => !NOT_FOR_CHAT.test(id));
}

function authorization(key: string | undefined): Record<string, string> {
  return key ? { authorization: `Bearer ${key}` } : {};
}

/** A local model thinks unless told not to, which is slow and uses up the output limit. gpt-oss cannot turn it off. */
function leastReasoning(endpoint: OpenAiEndpoint): Dialect['reasoningEffort'] {
  if (placeOf(endpoint) === 'hosted') return undefined;
  return /gpt-oss/i.test(endpoint.model) ? 'low' : 'none';
}

/**
 * Ollama silently drops the start of a prompt that does not fit its context, and answers about the rest. The only sign
 * is a token count that is too small for the text, and is just what a cut leaves: the whole context in older versions,
 * and since June 2026 the kept tokens plus half of the remainder.
 */
function wasTruncated({ instructions, input }: Prompt, counted: number): boolean {
  const isCutLength = USUAL_CONTEXT_SIZES.some(
    (size) =>
      (counted <= size && counted >= size - 4) ||
      USUAL_KEPT_TOKENS.some((kept) => counted === size - Math.floor((size - kept) / 2)),
  );
  return isCutLength && Buffer.byteLength(instructions + input) > counted * 4;
}

/** Drops the option that the server complained of. No option is ever put back, so the retries come to an end. */
function simplerDialect(
  dialect: Dialect,
  said: string,
  hadPicture: boolean,
): { feature: string; change: Partial<Dialect> } | undefined {
  if (hadPicture && /image|vision|multimodal|mmproj/i.test(said)) {
    return { feature: 'pictures', change: { pictures: false } };
  }
  if (dialect.limit === 'max_tokens' && said.includes('max_completion_tokens')) {
    return { feature: 'max_tokens', change: { limit: 'max_completion_tokens' } };
  }
  if (dialect.temperature && /temperature/i.test(said)) {
    return { feature: 'a temperature', change: { temperature: false } };
  }
  if (dialect.reasoningEffort && /reasoning|think/i.test(said)) {
    return { feature: 'reasoning_effort', change: { reasoningEffort: undefined } };
  }
  if (dialect.format !== 'none' && /response.format|json.(schema|object|mode)|structured output|grammar/i.test(said)) {
    return dialect.format === 'json_schema'
      ? { feature: 'a schema', change: { format: 'json_object' } }
      : { feature: 'JSON mode', change: { format: 'none' } };
  }
  return undefined;
}

function complaintIn({ ok, status, headers, json }: HttpExchange): Complaint {
  const { message = '', type, param, code } = errorSchema.safeParse([json].flat()[0]).data ?? {};
  return {
    // A proxy that has already sent "200 OK" can only put the real status in the body.
    status: ok && typeof code === 'number' ? code : status,
    message,
    all: [message, type, param, code].join(' ').trim(),
    waitMs: statedWait(headers),
  };
}

function statedWait(headers: Headers): number | undefined {
  const [ms, after] = [headers.get('retry-after-ms') ?? '', headers.get('retry-after') ?? ''];
  const number = /^\d{1,9}(\.\d+)?$/;
  if (number.test(ms)) return Math.ceil(Number(ms));
  if (number.test(after)) return Math.ceil(Number(after) * 1000);
  const date = after.endsWith('GMT') ? Date.parse(after) : NaN;
  return Number.isNaN(date) ? undefined : Math.max(0, date - Date.now());
}

function faultFor({ status, message, all, waitMs }: Complaint, faults: Faults): Fault {
  if (status === 402 || all.includes('insufficient_quota')) return faults.quotaSpent('credit');
  if (status === 401 || (status === 403 && !/country|region/i.test(all))) return faults.badKey();
  if (status === 429) return faults.rateLimited(waitMs);
  if (status === 413 || TOO_LONG.test(all)) return faults.tooLong();
  if (/content_(filter|policy)/.test(all)) return faults.blocked('filter');
  if (status === 408 || status >= 500) return faults.overloaded(waitMs);
  if (status === 404 || status === 405 || (status < 300 && message === '')) return faults.wrongAddress();
  return faults.refused(message);
}
