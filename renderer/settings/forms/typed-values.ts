import type { ZodType } from 'zod';
import { t } from '../../../shared/language.ts';
import { modelSettingsSchema } from '../../../shared/models/models.ts';
import { formatMoney, minor, money, parseDecimal, plainDecimal, type Minor } from '../../../shared/money.ts';
import { settingsSchema } from '../../../shared/app/settings.ts';
import { readAmount } from '../../../shared/text/figures.ts';

export type ParsedSetting<T> = { value: T; problem?: undefined } | { problem: string };

/** How a setting is shown in a text field, and read back from one. */
export interface SettingNotation<T> {
  before?: string;
  after?: () => string;
  hint?: () => string;
  show: (value: T) => string;
  read: (text: string) => ParsedSetting<T>;
}

const { limits, settleSeconds } = settingsSchema.shape;
const SECONDS_PER_HUNDREDTH_HOUR = 36;

function within<T extends number>(schema: ZodType, value: T): ParsedSetting<T> {
  const checked = schema.safeParse(value);
  return checked.success ? { value } : { problem: checked.error.issues[0]?.message ?? t`Out of range.` };
}

export const RUPEES: SettingNotation<Minor> = {
  before: '₹',
  show: (value) => formatMoney(money(value)).replace('₹', ''),
  read(text) {
    const paise = readAmount(text);
    if (paise === undefined) return { problem: t`Enter an amount in rupees, such as 50,000.` };
    return within(limits.shape.billMinor, minor(paise));
  },
};

export const SECONDS: SettingNotation<number> = {
  after: () => t`seconds`,
  show: String,
  read(text) {
    const seconds = parseDecimal(text, 0);
    if (seconds === undefined) return { problem: t`Enter a whole number of seconds.` };
    return within(settleSeconds.shape.practice, seconds);
  },
};

export const HOURS: SettingNotation<number> = {
  after: () => t`hours`,
  // Rounded up, so that saving the form never shortens a wait that the user left alone.
  show: (seconds) => plainDecimal(Math.ceil(seconds / SECONDS_PER_HUNDREDTH_HOUR), 2),
  read(text) {
    const hundredths = parseDecimal(text, 2);
    if (hundredths === undefined) return { problem: t`Enter a number of hours, such as 24 or 0.5.` };
    return within(settleSeconds.shape.real, Math.min(hundredths * SECONDS_PER_HUNDREDTH_HOUR, Number.MAX_SAFE_INTEGER));
  },
};

const MICROS_PER_CENT = 10_000;

/** In millionths of a US dollar; null for no cap. */
export const DOLLAR_CAP: SettingNotation<number | null> = {
  before: '$',
  hint: () => t`Leave it empty for no cap.`,
  show: (micros) => (micros === null ? '' : plainDecimal(Math.floor(micros / MICROS_PER_CENT), 2)),
  read(text) {
    if (text.trim() === '') return { value: null };
    const cents = parseDecimal(text.replace(/^\s*\$/, ''), 2);
    if (cents === undefined) return { problem: t`Enter an amount in US dollars, such as 5 or 2.50.` };
    return within(
      modelSettingsSchema.shape.monthlyCapUsdMicros,
      Math.min(cents * MICROS_PER_CENT, Number.MAX_SAFE_INTEGER),
    );
  },
};

export const TURNS: SettingNotation<number> = {
  after: () => t`turns`,
  show: String,
  read(text) {
    const turns = parseDecimal(text, 0);
    return turns === undefined
      ? { problem: t`Enter a whole number of turns.` }
      : within(settingsSchema.shape.summariseEvery, turns);
  },
};
