import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import type { SiteEnv } from './counter.ts';

/** The built scripts, styles and pictures. Mount it ahead of the latency and the sign-in. */
export function assetRoutes(assets: string): Hono<SiteEnv> {
  const routes = new Hono<SiteEnv>();
  routes.get('/assets/:file{[\\w-]+\\.\\w+}', async (c) => {
    const file = c.req.param('file');
    const content = await readFile(join(assets, 'assets', file)).catch(() => undefined);
    if (!content) return c.notFound();
    return c.body(content, 200, { 'Content-Type': getMimeType(file) ?? 'application/octet-stream' });
  });
  return routes;
}
