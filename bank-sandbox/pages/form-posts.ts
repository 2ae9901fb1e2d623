import { Refusal } from '../core/refusal.ts';
import type { Visit } from '../server/counter.ts';
import type { Markup, Posted } from './markup.ts';

export async function readPosted(c: Visit): Promise<Posted> {
  return Object.fromEntries(new URLSearchParams(await c.req.text()));
}

/** Answers a posted sign-in form: home if `signIn` is not refused, else the form again with the reason. */
export function answersSignIn(
  home: string,
  signIn: (c: Visit, posted: Posted) => void,
  signInPage: (error: string) => Markup,
): (c: Visit) => Promise<Response> {
  return async (c) => {
    const posted = await readPosted(c);
    try {
      signIn(c, posted);
      return c.redirect(home, 303);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return c.html(await signInPage(error.message), 422);
    }
  };
}
