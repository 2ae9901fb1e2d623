import { t } from '../../shared/language.ts';
import { ModelError, type ModelProblem } from '../../shared/models/model-error.ts';
import { placeOf, type ModelService } from '../../shared/models/models.ts';
import { plainText } from '../../shared/text.ts';

const MINUTE_MS = 60_000;
const MAX_QUOTE_LENGTH = 200;

interface Handling {
  /** The service turned the request down, and so bills nothing for it. */
  unbilled?: boolean;
  /** Worth another try: after the wait that the service stated, after a growing one, or now that the request is changed. */
  retry?: number | 'back-off' | 'changed';
  /** Nothing will come of asking for this long, unless the settings change. */
  restMs?: number;
}

/** A failure, with what the gateway should do about it. It has no `cause`: libraries' errors can quote a key. */
export class Fault extends ModelError {
  readonly handling: Handling;

  constructor(problem: ModelProblem, message: string, handling: Handling = {}) {
    super(problem, message);
    this.handling = handling;
  }
}

export function hostOf(service: ModelService): string {
  return service.provider === 'gemini' ? 'generativelanguage.googleapis.com' : new URL(service.url).host;
}

function duration(ms: number): string {
  const seconds = Math.max(2, Math.ceil(ms / 1000));
  if (seconds < 120) return t`${seconds} seconds`;
  return seconds < 7200 ? t`${Math.ceil(seconds / 60)} minutes` : t`${Math.ceil(seconds / 3600)} hours`;
}

/** Each way in which one service can fail, in words for the user. */
export class Faults {
  readonly #service: ModelService;
  readonly #hosted: boolean;
  readonly #key: string | undefined;

  constructor(service: ModelService, key: string | undefined) {
    this.#service = service;
    this.#hosted = placeOf(service) === 'hosted';
    this.#key = key;
  }

  /** Fit to start a sentence. */
  get #name(): string {
    return this.#service.provider === 'gemini' ? 'Gemini' : t`The model service at ${hostOf(this.#service)}`;
  }

  badKey(): Fault {
    const message = this.#key
      ? t`${this.#name} did not accept the key. Check it in Settings, or make a new one.`
      : t`${this.#name} needs a key. Add one in Settings.`;
    return new Fault('bad-key', message, { unbilled: true, restMs: 10 * MINUTE_MS });
  }

  keyInTheOpen(): Fault {
    const message = t`${this.#name} uses http://, where others on the network could read the key. Use https://, or remove the key in Settings.`;
    return new Fault('not-set-up', message);
  }

  noSuchModel(model: string): Fault {
    const message = t`${this.#name} has no model called “${model}”, or has retired it. Pick another in Settings.`;
    return new Fault('no-such-model', message, { unbilled: true, restMs: MINUTE_MS });
  }

  wrongAddress(): Fault {
    const message = t`${this.#name} did not answer as a model service does. Check its address in Settings; most end in /v1.`;
    return new Fault('unreachable', message, { unbilled: true });
  }

  redirected(): Fault {
    const message = t`${this.#name} points to another address, which FinPilot does not follow. Put the final address in Settings.`;
    return new Fault('unreachable', message, { unbilled: true });
  }

  rateLimited(waitMs: number | undefined): Fault {
    const when = waitMs === undefined ? t`a minute` : duration(waitMs);
    const message = t`${this.#name} has had too many requests. Try again in ${when}.`;
    if (waitMs === undefined) return new Fault('rate-limited', message, { unbilled: true, retry: 'back-off' });
    return new Fault('rate-limited', message, {
      unbilled: true,
      retry: waitMs,
      restMs: Math.min(waitMs, 60 * MINUTE_MS),
    });
  }

  quotaSpent(kind: 'daily' | 'credit'): Fault {
    const message =
      kind === 'daily'
        ? t`${this.#name} has no quota left for this key today. Try again tomorrow, or pick another model in Settings.`
        : t`${this.#name} says that the account has no credit left. Add credit there, or pick another model in Settings.`;
    return new Fault('rate-limited', message, { unbilled: true, restMs: 30 * MINUTE_MS });
  }

  noSearchQuota(): Fault {
    const message = t`${this.#name} has no web search quota for this key. A free key may have none: turn on billing for it, or try later.`;
    return new Fault('refused', message, { unbilled: true });
  }

  overloaded(waitMs?: number): Fault {
    const message = t`${this.#name} is busy or having trouble. Try again in a few minutes.`;
    return new Fault('overloaded', message, { unbilled: true, retry: waitMs ?? 'back-off' });
  }

  unreachable(): Fault {
    const advice = this.#hosted ? t`Check the internet connection.` : t`Check that it is running.`;
    return new Fault('unreachable', t`${this.#name} could not be reached. ${advice}`, { retry: 'back-off' });
  }

  timedOut(): Fault {
    const advice = this.#hosted ? t`Try again.` : t`A smaller model may be quick enough.`;
    return new Fault('timed-out', t`${this.#name} did not answer in time. ${advice}`);
  }

  blocked(why: 'personal-data' | 'filter' | 'declined'): Fault {
    const what = {
      'personal-data': t`${this.#name} withheld its answer because it saw sensitive personal details.`,
      filter: t`${this.#name} withheld its answer because of its content filters.`,
      declined: t`${this.#name} declined to answer.`,
    }[why];
    return new Fault('blocked', t`${what} Do this step yourself, or pick another model in Settings.`);
  }

  empty(): Fault {
    return new Fault('empty', t`${this.#name} gave no answer. Try again, or pick another model in Settings.`, {
      retry: 'back-off',
    });
  }

  cutOff(): Fault {
    return new Fault(
      'malformed',
      t`${this.#name} did not finish its answer. Try again, or pick another model in Settings.`,
    );
  }

  malformed(): Fault {
    const message = t`${this.#name} gave an answer that FinPilot could not use. Try again, or pick a more capable model in Settings.`;
    return new Fault('malformed', message);
  }

  oversized(): Fault {
    return new Fault('refused', t`${this.#name} sent far more than any answer needs. Check its address in Settings.`);
  }

  tooLong(handling: Handling = { unbilled: true }): Fault {
    const advice = this.#hosted
      ? t`Pick a model with a larger context in Settings.`
      : t`Start it with a context of 16,384 tokens or more.`;
    return new Fault('refused', t`${this.#name} cannot read this much at once. ${advice}`, handling);
  }

  refused(said: string): Fault {
    const quote = this.#quote(said);
    const message = t`${this.#name} turned the request down${quote && ` (“${quote}”)`}. Try another model in Settings.`;
    return new Fault('refused', message, { unbilled: true });
  }

  /** The service lacks a feature, and the client will do without it from now on. */
  lacks(feature: string): Fault {
    return new Fault('refused', t`${this.#name} does not take ${feature}.`, { unbilled: true, retry: 'changed' });
  }

  #quote(said: string): string {
    const text = plainText(this.#key ? said.replaceAll(this.#key, '…') : said)
      // Services also echo a key with its middle starred out.
      .replace(/[^\s*]{0,40}\*{3,}\S*|[\w-]{32,}/g, '…');
    return text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH).toWellFormed()}…` : text;
  }
}
