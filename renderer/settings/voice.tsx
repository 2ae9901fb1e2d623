import { RadioGroup, Switch } from 'radix-ui';
import { useId, type ReactNode } from 'react';
import type { Settings } from '../../shared/app/settings.ts';
import { voiceSettingsSchema, type VoiceSettings } from '../../shared/app/voice.ts';
import { t } from '../../shared/language.ts';
import { Problem } from '../components/notice.tsx';
import { useAppStore } from '../state/app-store.ts';
import { useAction } from '../state/use-action.ts';
import { ModelSetup } from '../voice/model-setup.tsx';
import { ReadButton } from '../voice/read-button.tsx';

const LANGUAGES: Record<VoiceSettings['language'], () => string> = {
  app: () => t`Same as replies`,
  en: () => t`English`,
  hi: () => t`Hindi`,
};

export function Voice({ settings: { voice: settings } }: { settings: Settings }): ReactNode {
  const id = useId();
  const voice = useAppStore((store) => store.app?.voice);
  const { problem, run } = useAction();
  const save = (change: Partial<VoiceSettings>): void =>
    void run('settings:save', { voice: { ...settings, ...change } });

  return (
    <>
      <div className="field">
        <span id={id}>{t`The language that you speak`}</span>
        <RadioGroup.Root
          className="segments"
          aria-labelledby={id}
          value={settings.language}
          onValueChange={(value) => save({ language: voiceSettingsSchema.shape.language.parse(value) })}
        >
          {Object.entries(LANGUAGES).map(([value, label]) => (
            <RadioGroup.Item key={value} value={value}>
              {label()}
            </RadioGroup.Item>
          ))}
        </RadioGroup.Root>
      </div>
      {voice && <ModelSetup voice={voice} settings={settings} />}
      <div className="row read-setting">
        <label className="row">
          <Switch.Root
            className="switch"
            checked={settings.readAloud}
            onCheckedChange={(on) => save({ readAloud: on })}
          >
            <Switch.Thumb />
          </Switch.Root>
          {t`Read replies and approvals aloud`}
        </label>
        <ReadButton text={t`This is how FinPilot sounds.`} label={t`Hear the voice`} />
      </div>
      <Problem text={problem} />
    </>
  );
}
