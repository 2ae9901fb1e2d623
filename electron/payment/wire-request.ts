import { hash } from 'node:crypto';

export interface WireRequest {
  /** The same across a request's redirects. A page's own retry has a new one. */
  id: number;
  method: string;
  url: string;
  /** `beacon` is a ping or a report, whose answer no page can read. */
  kind: 'navigation' | 'data' | 'asset' | 'beacon' | 'socket';
  /** Empty when there is none or it cannot be read. */
  body: string;
  /** It goes to a site that the view has never shown, as most analytics do. */
  thirdParty?: boolean;
}

export interface RequestField {
  /** The words of its path, in lower case: `payee.accountNumber` gives "payee account number". */
  path: string;
  /** The words of the last part alone. */
  name: string;
  value: string;
}

const MAX_DEPTH = 8;
const GRAPHQL_KEYS = ['query', 'variables', 'operationName', 'extensions', 'id'];

function wordsOf(key: string): string {
  return key
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[^a-z]+/gi, ' ')
    .trim()
    .toLowerCase();
}

function parseJson(text: string): unknown {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function flatten(value: unknown, keys: string[]): RequestField[] {
  if (keys.length > MAX_DEPTH) return [];
  if (typeof value === 'object' && value !== null) {
    return Object.entries(value).flatMap(([key, inner]) => flatten(inner, [...keys, key]));
  }
  if (typeof value !== 'string' && typeof value !== 'number' && typeof value !== 'boolean') return [];
  const nested = typeof value === 'string' ? parseJson(value) : undefined;
  if (nested !== undefined) return flatten(nested, keys);
  const parts = keys
    .flatMap((key) => key.split(/[.$:[\]]/))
    .map(wordsOf)
    .filter(Boolean);
  return [{ path: parts.join(' '), name: parts.at(-1) ?? '', value: String(value).trim() }];
}

function bodyEntries(body: string): [string, string][] {
  const parts = body.startsWith('--')
    ? body.matchAll(/; name="([^"]*)"\r\n\r\n([^]*?)\r\n--/g)
    : /^\s*</.test(body)
      ? body.matchAll(/<([\w:.-]+)[^<>]*>([^<]*)<\//g)
      : undefined;
  return parts ? Array.from(parts, ([, key = '', value = '']) => [key, value]) : Array.from(new URLSearchParams(body));
}

const parsed = new WeakMap<WireRequest, RequestField[]>();

/** The named values of the query and of a JSON, form, multipart or XML body. */
export function requestFields(request: WireRequest): RequestField[] {
  const known = parsed.get(request);
  if (known) return known;
  const json = parseJson(request.body);
  const entries = [...new URL(request.url).searchParams, ...(json === undefined ? bodyEntries(request.body) : [])];
  const fields = [...entries.flatMap(([key, value]) => flatten(value, [key])), ...flatten(json, [])];
  parsed.set(request, fields);
  return fields;
}

export function isGet(request: WireRequest): boolean {
  return ['GET', 'HEAD', 'OPTIONS'].includes(request.method);
}

/** GraphQL reads by POST, and says so. */
export function isGraphQlQuery(request: WireRequest): boolean {
  const operations = [parseJson(request.body)].flat();
  return (
    operations.length > 0 &&
    operations.every((operation) => {
      if (typeof operation !== 'object' || operation === null || !('query' in operation)) return false;
      const { query } = operation;
      // Any API may have a field called "query", with JSON in it or a payment beside it.
      const isGraphQl = Object.keys(operation).every((key) => GRAPHQL_KEYS.includes(key));
      return (
        isGraphQl && typeof query === 'string' && /^\s*(query\b|\{(?!\s*"))/.test(query) && !/\bmutation\b/.test(query)
      );
    })
  );
}

/** Its method and address, without the query. */
export function endpointOf(request: Pick<WireRequest, 'method' | 'url'>): string {
  const url = new URL(request.url);
  return `${request.method} ${url.origin}${url.pathname}`;
}

/** Equal for a request and its replay. The practice bank's port changes between runs, so the port is left out. */
export function fingerprintOf(request: WireRequest): string {
  const { hostname, pathname } = new URL(request.url);
  const content = request.body.startsWith('--') ? requestFields(request) : [new URL(request.url).search, request.body];
  return hash('sha256', JSON.stringify([request.method, hostname, pathname, content]));
}

/** The fingerprint less any clock times, by which a keep-alive or a retry differs from the one before. */
export function contentOf(request: WireRequest): string {
  const timeless = (text: string): string => text.replace(/\b1[6-9]\d{8}(\d{3})?\b/g, '');
  return fingerprintOf({ ...request, url: timeless(request.url), body: timeless(request.body) });
}

/** It has no body, no query and no token in its path, so it is the same for every payment. */
export function isBare({ url, body }: WireRequest): boolean {
  const { pathname, search } = new URL(url);
  return body === '' && /^(\?\w+=\d{10,13})?$/.test(search) && !/\d.*\d.*\d|[\w-]{24}/.test(pathname);
}
