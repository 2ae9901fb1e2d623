import type { Visit } from './counter.ts';

/** The origin of another port on the host by which the visitor came, so that the sign-in cookie reaches both. */
export function originAt(c: Visit, port: number): string {
  return `http://${new URL(c.req.url).hostname}:${port}`;
}
