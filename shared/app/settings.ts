import { z } from 'zod';
import { DEFAULT_DESKTOP, desktopSettingsSchema } from './desktop.ts';
import { LANGUAGES, t } from '../language.ts';
import { minor, minorSchema } from '../money.ts';
import { DEFAULT_VOICE, voiceSettingsSchema } from './voice.ts';

const limit = minorSchema.refine((value) => value >= 100 && value <= 1e11, {
  error: () => t`A limit must be between ₹1 and ₹100 crore.`,
});
const wait = z
  .number()
  .int()
  .min(5, { error: () => t`Wait at least 5 seconds.` })
  .max(604_800, { error: () => t`Wait at most 7 days.` });

/** The sizes that Settings and the zoom keys offer, in per cent. */
export const TEXT_SIZES = [100, 110, 125, 150, 175, 200];

/** Zero goes back to the usual size. */
export const zoomStepSchema = z.literal([-1, 0, 1]);
export type ZoomStep = z.infer<typeof zoomStepSchema>;

export const settingsSchema = z.object({
  theme: z.enum(['system', 'light', 'dark']),
  language: z.enum(LANGUAGES),
  /** In per cent. */
  textSize: z.number().int().min(100).max(200),
  /** After how many turns a model summarises the older ones. */
  summariseEvery: z
    .number()
    .int()
    .min(2, { error: () => t`Summarise no more often than every 2 turns.` })
    .max(50, { error: () => t`Summarise at least every 50 turns.` }),
  voice: voiceSettingsSchema,
  desktop: desktopSettingsSchema,
  /** One payment must be under its limit; a day's payments together may reach `dailyMinor`. */
  limits: z.object({ billMinor: limit, cardMinor: limit, transferMinor: limit, goldMinor: limit, dailyMinor: limit }),
  /** How long the bank's history must stay unchanged before an unanswered payment is called "not paid". */
  settleSeconds: z.object({ practice: wait, real: wait }),
});
export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  language: 'en',
  textSize: 100,
  summariseEvery: 3,
  voice: DEFAULT_VOICE,
  desktop: DEFAULT_DESKTOP,
  limits: {
    billMinor: minor(3_00_000_00),
    cardMinor: minor(3_00_000_00),
    transferMinor: minor(3_00_000_00),
    goldMinor: minor(1_00_000_00),
    dailyMinor: minor(5_00_000_00),
  },
  settleSeconds: { practice: 30, real: 7200 },
};
