import { z } from 'zod';

export const voiceSettingsSchema = z.object({ readAloud: z.boolean() });
export type VoiceSettings = z.infer<typeof voiceSettingsSchema>;

export const DEFAULT_VOICE: VoiceSettings = { readAloud: false };
