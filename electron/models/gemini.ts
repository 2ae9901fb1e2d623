import {
  GoogleGenerativeAI,
  GoogleGenerativeAIFetchError,
  type GenerationConfig,
  type Part,
  type Tool,
} from '@google/generative-ai';
import { z } from 'zod';
import { parseJson } from '../../shared/json.ts';
import { isRetired } from '../../shared/models/models.ts';
import { MAX_OUTPUT_TOKENS, type Client, type Prompt, type ModelReply } from './client.ts';
import { Faults, type Fault } from './faults.ts';
import { exchange } from './http.ts';

const GOOGLE = 'https://generativelanguage.googleapis.com';
const API_VERSION = 'v1beta';
const MAX_LIST_PAGES = 10;

/** Thinking levels came with Gemini 3. An older model refuses a request that names one. */
const HAS_THINKING_LEVELS = /^gemini-(([3-9]|\d\d)\b|.*-latest$)/;
const NOT_FOR_CHAT = /\b(embedding|tts|image|audio|live|transcribe|robotics|computer-use)\b/;
const FILTERED = /SAFETY|RECITATION|BLOCKLIST|PROHIBITED_CONTENT|LANGUAGE/;
const NO_CREDIT = /credits? (are|is) depleted|spend(ing)? cap/i;

/** The SDK has no type for this tool, but forwards it. */
const SEARCH = { googleSearch: {} } as Tool;

const count = z.int().min(0).catch(0);

const groundingSchema = z.object({
  webSearchQueries: z.array(z.string()).catch([]),
  searchEntryPoint: z.object({ renderedContent: z.string() }).optional().catch(undefined),
  groundingChunks: z
    .array(z.object({ web: z.object({ uri: z.string(), title: z.string() }).optional().catch(undefined) }))
    .catch([]),
});

const responseSchema = z.object({
  candidates: z
    .array(
      z.object({
        content: z
          .object({
            parts: z.array(z.object({ text: z.string().optional(), thought: z.boolean().optional() })).optional(),
          })
          .optional(),
        finishReason: z.string().optional(),
        groundingMetadata: groundingSchema.optional().catch(undefined),
      }),
    )
    .optional(),
  promptFeedback: z.object({ blockReason: z.string().optional() }).optional(),
  usageMetadata: z
    .object({
      promptTokenCount: count,
      candidatesTokenCount: count,
      thoughtsTokenCount: count,
      cachedContentTokenCount: count,
    })
    .optional(),
});

const detailsSchema = z
  .array(
    z
      .object({
        reason: z.string().optional(),
        retryDelay: z.string().optional(),
        violations: z.array(z.object({ quotaId: z.string().optional() })).optional(),
      })
      .catch({}),
  )
  .catch([]);
const errorSchema = z.object({
  error: z.object({ code: z.int().optional().catch(undefined), message: z.string().catch(''), details: detailsSchema }),
});

interface Complaint {
  status: number;
  message: string;
  details: z.infer<typeof detailsSchema>;
}

const listSchema = z.object({
  models: z
    .array(z.object({ name: z.string(), supportedGenerationMethods: z.array(z.string()).catch([]) }))
    .default([]),
  nextPageToken: z.string().optional(),
});

export class GeminiClient implements Client {
  readonly sees = true;
  readonly #model: string;
  readonly #key: string;
  readonly #baseUrl: string;
  readonly #faults: Faults;
  #setsThinkingLevel: boolean;

  constructor(model: string, key: string, baseUrl = GOOGLE) {
    this.#model = model;
    this.#key = key;
    this.#baseUrl = baseUrl;
    this.#faults = new Faults({ provider: 'gemini' }, key);
    this.#setsThinkingLevel = HAS_THINKING_LEVELS.test(model);
  }

  async send({ instructions, input, picture, schema }: Prompt, signal: AbortSignal): Promise<ModelReply> {
    const setsThinkingLevel = this.#setsThinkingLevel;
    // The SDK has no types for the schema or the thinking level, but forwards them.
    const generationConfig: GenerationConfig & Record<string, unknown> = {
      ...(schema && { responseMimeType: 'application/json', responseJsonSchema: schema }),
      maxOutputTokens: MAX_OUTPUT_TOKENS,
      ...(setsThinkingLevel && { thinkingConfig: { thinkingLevel: 'LOW' } }),
    };
    const parts: Part[] = [
      ...(picture ? [{ inlineData: { mimeType: 'image/png', data: picture.png.toString('base64') } }] : []),
      { text: input },
    ];
    const model = new GoogleGenerativeAI(this.#key).getGenerativeModel(
      { model: this.#model, systemInstruction: instructions, generationConfig, ...(!schema && { tools: [SEARCH] }) },
      { baseUrl: this.#baseUrl, apiVersion: API_VERSION },
    );

    // The SDK only listens for an abort to come, and would send regardless of one that has.
    signal.throwIfAborted();
    let response: unknown;
    try {
      ({ response } = await model.generateContent({ contents: [{ role: 'user', parts }] }, { signal }));
    } catch (error) {
      if (!(error instanceof GoogleGenerativeAIFetchError)) throw this.#faults.unreachable();
      const complaint = complaintIn(error);
      if (complaint.status === 404) throw this.#faults.noSuchModel(this.#model);
      if (setsThinkingLevel && complaint.status === 400 && /thinking/i.test(complaint.message)) {
        this.#setsThinkingLevel = false;
        throw this.#faults.lacks('a thinking level');
      }
      throw faultFor(complaint, this.#faults, schema === null);
    }
    return this.#read(response);
  }

  /** Not with the SDK's `text()`, which mixes thoughts into the answer and knows few of the reasons to stop. */
  async #read(response: unknown): Promise<ModelReply> {
    const { candidates, promptFeedback, usageMetadata: usage } = responseSchema.safeParse(response).data ?? {};
    const { content, finishReason = '', groundingMetadata: grounding } = candidates?.[0] ?? {};
    const text = (content?.parts ?? []).map((part) => (part.thought ? '' : (part.text ?? ''))).join('');
    const tokens = usage
      ? {
          input: usage.promptTokenCount,
          output: usage.candidatesTokenCount,
          thinking: usage.thoughtsTokenCount,
          cached: usage.cachedContentTokenCount,
        }
      : null;
    const html = grounding?.searchEntryPoint?.renderedContent;
    const found = grounding && {
      sources: grounding.groundingChunks.flatMap(({ web }) => (web ? [{ url: web.uri, title: web.title }] : [])),
      queries: grounding.webSearchQueries,
      // Imported here so that the HTML parser is not loaded at launch.
      searchSuggestions: html ? (await import('./search-suggestions.ts')).readSearchSuggestions(html) : undefined,
    };
    return { text, tokens, ...found, fault: this.#faultIn(text, finishReason, promptFeedback?.blockReason) };
  }

  #faultIn(text: string, finishReason: string, blockReason: string | undefined): Fault | undefined {
    if ((blockReason ?? finishReason) === 'SPII') return this.#faults.blocked('personal-data');
    if (blockReason || FILTERED.test(finishReason)) return this.#faults.blocked('filter');
    if (finishReason === 'MAX_TOKENS') return this.#faults.cutOff();
    if (text.trim() === '') return this.#faults.empty();
    return finishReason === 'STOP' ? undefined : this.#faults.cutOff();
  }
}

/** The SDK has no call for this. */
export async function listGeminiModels(key: string, signal: AbortSignal, baseUrl = GOOGLE): Promise<string[]> {
  const faults = new Faults({ provider: 'gemini' }, key);
  const ids: string[] = [];
  const query = new URLSearchParams({ pageSize: '1000' });
  for (let page = 0; page < MAX_LIST_PAGES; page++) {
    const url = `${baseUrl}/${API_VERSION}/models?${query.toString()}`;
    const { ok, status, text, json } = await exchange(url, { headers: { 'x-goog-api-key': key }, signal }, faults);
    if (!ok) throw faultFor(innermost({ status, message: text, details: [] }), faults);
    const list = listSchema.safeParse(json).data;
    if (!list) throw faults.unreachable();
    for (const { name, supportedGenerationMethods } of list.models) {
      if (supportedGenerationMethods.includes('generateContent')) ids.push(name.replace(/^models\//, ''));
    }
    if (!list.nextPageToken) break;
    query.set('pageToken', list.nextPageToken);
  }
  return ids.filter((id) => id.startsWith('gemini-') && !isRetired(id) && !NOT_FOR_CHAT.test(id));
}

/** The SDK keeps the service's message only inside its own: "… [400 Bad Request] <message> <details as JSON>". */
function complaintIn({ status = 0, message, errorDetails }: GoogleGenerativeAIFetchError): Complaint {
  const said = message.replace(/^.*?: \[\d{3} [^\]]*\] /s, '');
  const tail = errorDetails ? JSON.stringify(errorDetails).length + 1 : 0;
  return innermost({ status, message: said.slice(0, said.length - tail), details: detailsSchema.parse(errorDetails) });
}

/** A message can itself be an error in JSON, and that is the one that says what happened. */
function innermost(outer: Complaint): Complaint {
  const inner = errorSchema.safeParse([parseJson(outer.message)].flat()[0]).data?.error;
  if (!inner) return outer;
  return innermost({
    status: inner.code ?? outer.status,
    message: inner.message,
    details: [...outer.details, ...inner.details],
  });
}

function faultFor({ status, message, details }: Complaint, faults: Faults, searching = false): Fault {
  if (status === 401 || status === 403 || details.some(({ reason }) => reason?.startsWith('API_KEY_'))) {
    return faults.badKey();
  }
  if (status === 402 || (status === 429 && NO_CREDIT.test(message))) return faults.quotaSpent('credit');
  if (status === 429) {
    // A daily quota comes with a delay of seconds too, which it would be useless to wait out.
    const quotas = details.flatMap(({ violations }) => violations ?? []);
    if (quotas.some(({ quotaId }) => quotaId?.includes('PerDay'))) return faults.quotaSpent('daily');
    const seconds = /^(\d{1,9}(\.\d+)?)s$/.exec(details.find(({ retryDelay }) => retryDelay)?.retryDelay ?? '')?.[1];
    // This is how a search is refused on a free key, which still works for every other request.
    if (searching && seconds === undefined) return faults.noSearchQuota();
    return faults.rateLimited(seconds === undefined ? undefined : Math.ceil(Number(seconds) * 1000));
  }
  if (status === 408 || status >= 500) return faults.overloaded();
  if (status === 413 || /token count.{0,40}exceeds/i.test(message)) return faults.tooLong();
  return faults.refused(message);
}
