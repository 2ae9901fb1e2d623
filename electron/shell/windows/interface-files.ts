import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import type { WindowName } from '../../../shared/app/ipc.ts';

export const SCHEME = 'finpilot';

/** Each window has an origin of its own, so that nothing running in the main window can reach into the dialog. */
export const PAGE_URLS: Record<WindowName, string> = {
  main: `${SCHEME}://main/index.html`,
  approval: `${SCHEME}://approval/approval.html`,
};

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.woff2': 'font/woff2',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

const ASSET = /^\/assets\/\w[\w.-]*$/;

/** Serves the two pages and their assets from `folder`, and nothing else. */
export async function serveInterfaceFile(folder: string, address: string): Promise<Response> {
  const { pathname } = new URL(address);
  const known = Object.values(PAGE_URLS).includes(address.split('#')[0] ?? '') || ASSET.test(pathname);
  const body = known && (await readFile(join(folder, pathname)).catch(() => undefined));
  return interfaceResponse(body, extname(pathname));
}

/** Under the pages' content security policy. With no body, or one of an unknown kind, it is "not found". */
export function interfaceResponse(body: BodyInit | false | undefined, extension: string): Response {
  const type = CONTENT_TYPES[extension];
  if (!type || !body) return new Response(null, { status: 404 });
  return new Response(body, {
    headers: {
      'content-type': type,
      'content-security-policy': CONTENT_SECURITY_POLICY,
      'x-content-type-options': 'nosniff',
    },
  });
}
