import { z } from 'zod';
import { t } from '../language.ts';

/** How Windows and macOS know the installed app. */
export const APP_ID = 'app.finpilot.desktop';

export const desktopSettingsSchema = z.object({
  closeToTray: z.boolean(),
  /** In notifications and in the tray's menu. */
  showAmounts: z.boolean(),
  /** Where there is a passphrase. Zero is never. */
  lockAfterMinutes: z
    .number()
    .int()
    .min(0)
    .max(1440, { error: () => t`Lock after at most a day.` }),
});
export type DesktopSettings = z.infer<typeof desktopSettingsSchema>;

export const DEFAULT_DESKTOP: DesktopSettings = { closeToTray: true, showAmounts: false, lockAfterMinutes: 15 };

export interface LoginItemState {
  on: boolean;
  /** Why it cannot be turned on. */
  obstacle: string | null;
}

/** What the user types to confirm that all data is to go. */
export const ERASE_WORD = 'ERASE';

const typed = z.string().max(1_000_000);

/** What the window had that the store does not. The main process holds it while the data is locked. */
export const unfinishedSchema = z.object({
  screen: z.string().max(40),
  planTab: z.string().max(40).nullable(),
  draft: typed,
  /** Plan fields whose text is not yet a figure that can be saved. */
  fields: z.array(z.object({ label: typed, saved: typed, typed })).max(500),
});
export type Unfinished = z.infer<typeof unfinishedSchema>;
