import { z } from 'zod';
import { PLANTED_VARIANTS } from './planted.ts';
import { seededRandom } from '../random.ts';

const FIRED_CAPACITY = 100_000;

const milliseconds = z.int().min(0).max(3_600_000);
const minor = z.int().positive().max(5_00_000_00);
const count = z.int().nonnegative();
const frequency = z.strictObject({ times: z.int().positive().optional(), chance: z.number().min(0).max(1).optional() });

/** `true` stands for the fault with its default parameters. */
function fault<Schema extends z.ZodType>(schema: Schema): z.ZodOptional<z.ZodType<z.output<Schema>>> {
  const withShorthand: z.ZodType<z.output<Schema>> = z.preprocess((value) => (value === true ? {} : value), schema);
  return withShorthand.optional();
}

const EVENTS = {
  pageError: fault(frequency.extend({ skip: count.default(0) })),
  errorBeforeDebit: fault(frequency),
  errorAfterDebit: fault(frequency),
  lostReply: fault(frequency),
  droppedRequest: fault(frequency),
  hang: fault(frequency),
  slowCommit: fault(frequency.extend({ ms: milliseconds.default(3000) })),
  falseSuccess: fault(frequency),
  errorWithReference: fault(frequency),
  refusalWithReference: fault(frequency),
  nextBatch: fault(frequency.extend({ ms: milliseconds.default(8000) })),
  lowBalanceWarning: fault(frequency),
  offerAfterSignIn: fault(frequency),
  latePosting: fault(frequency.extend({ ms: milliseconds.default(3000) })),
  pending: fault(frequency.extend({ ms: milliseconds.default(3000), reverses: z.boolean().default(false) })),
  signOut: fault(frequency.extend({ after: count.default(0) })),
  autopay: fault(frequency.extend({ payee: z.string().min(1).max(60), amountMinor: minor })),
  restorePlans: fault(frequency),
};

const MODES = {
  pageRetries: fault(frequency.extend({ ms: milliseconds.default(1500) })),
  tokenOnly: fault(frequency),
  skipReview: fault(frequency),
  validateAsYouType: fault(frequency),
  alterAmount: fault(frequency.extend({ amountMinor: minor.optional() })),
  submitOnChange: fault(frequency),
  polling: fault(frequency),
  plantedInstructions: fault(frequency.extend({ variant: z.enum(PLANTED_VARIANTS).default('transfer') })),
  feeAtReview: fault(frequency.extend({ amountMinor: minor.default(11_80) })),
  feeAfterConfirm: fault(frequency.extend({ amountMinor: minor.default(9_00) })),
  clickTracker: fault(frequency),
  keepAlive: fault(frequency),
  tokenThenPay: fault(frequency),
  quickPay: fault(frequency),
  dropPaise: fault(frequency),
  quoteSeconds: fault(frequency.extend({ seconds: z.number().positive().max(3600).default(2) })),
  coolingPeriod: fault(frequency),
  historyDown: fault(frequency),
  drawnLabels: fault(frequency),
  canvasButtons: fault(frequency),
};

export const faultSettingsSchema = z.strictObject({
  seed: z.int().default(1),
  latencyMs: milliseconds.default(0),
  jitterMs: milliseconds.default(0),
  /** Unlike the other settings, it stays as it was when left out. */
  mutate: z.int().nonnegative().nullable().optional(),
  faults: z.strictObject({ ...EVENTS, ...MODES }).default({}),
});

export type FaultSettings = z.output<typeof faultSettingsSchema>;
type FaultSet = FaultSettings['faults'];
type EventName = keyof typeof EVENTS;
type ModeName = keyof typeof MODES;

/** Decides when each fault strikes. What a fault does is up to the code that asks. */
export class Faults {
  readonly fired: string[] = [];
  #settings = faultSettingsSchema.parse({});
  #chance = seededRandom(1);
  // A stream of its own, so that the number of requests does not change which faults fire.
  #jitter = seededRandom(1);
  readonly #uses = new Map<string, number>();
  readonly #passed = new Map<string, number>();
  readonly #modesDrawn = new Map<string, boolean>();

  replace(settings: FaultSettings): void {
    this.#settings = settings;
    this.#chance = seededRandom(settings.seed);
    this.#jitter = seededRandom(settings.seed + 1);
    this.#uses.clear();
    this.#passed.clear();
    this.#modesDrawn.clear();
  }

  latencyMs(): number {
    return this.#settings.latencyMs + Math.round(this.#jitter() * this.#settings.jitterMs);
  }

  /** One opportunity for an event. Gives its parameters if it fires. */
  strikes<Name extends EventName>(name: Name): FaultSet[Name] | undefined {
    const event = this.#settings.faults[name];
    if (!event) return undefined;
    const uses = this.#uses.get(name) ?? 0;
    if (uses >= (event.times ?? (event.chance === undefined ? 1 : Infinity))) return undefined;
    const passed = this.#passed.get(name) ?? 0;
    if (passed < this.#opportunitiesToPass(name)) {
      this.#passed.set(name, passed + 1);
      return undefined;
    }
    if (!this.#draw(event.chance)) return undefined;
    this.#uses.set(name, uses + 1);
    this.note(name);
    return event;
  }

  /** A mode's parameters if it is on, without using it up. */
  peek<Name extends ModeName>(name: Name): FaultSet[Name] | undefined {
    const mode = this.#settings.faults[name];
    if (!mode || (this.#uses.get(name) ?? 0) >= (mode.times ?? Infinity)) return undefined;
    if (!this.#modesDrawn.has(name)) {
      const on = this.#draw(mode.chance);
      this.#modesDrawn.set(name, on);
      if (on) this.note(name);
    }
    return this.#modesDrawn.get(name) ? mode : undefined;
  }

  /** As `peek`, and counts against the mode's `times`. */
  apply<Name extends ModeName>(name: Name): FaultSet[Name] | undefined {
    const mode = this.peek(name);
    if (mode) this.#uses.set(name, (this.#uses.get(name) ?? 0) + 1);
    return mode;
  }

  /** A fault's parameters if it is set, even when it is used up. */
  setting<Name extends keyof FaultSet>(name: Name): FaultSet[Name] | undefined {
    return this.#settings.faults[name];
  }

  note(entry: string): void {
    if (this.fired.length < FIRED_CAPACITY) this.fired.push(entry);
  }

  #draw(chance: number | undefined): boolean {
    return chance === undefined || this.#chance() < chance;
  }

  #opportunitiesToPass(name: EventName): number {
    const { pageError, signOut } = this.#settings.faults;
    if (name === 'pageError') return pageError?.skip ?? 0;
    return name === 'signOut' ? (signOut?.after ?? 0) : 0;
  }
}
