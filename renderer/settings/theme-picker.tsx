import { Monitor, Moon, Sun } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { settingsSchema, type Settings } from '../../shared/app/settings.ts';
import { t } from '../../shared/language.ts';
import { Problem } from '../components/notice.tsx';
import { useAction } from '../state/use-action.ts';

const THEMES = [
  { value: 'system', label: () => t`System`, icon: Monitor },
  { value: 'light', label: () => t`Light`, icon: Sun },
  { value: 'dark', label: () => t`Dark`, icon: Moon },
] as const;

export function ThemePicker({ settings }: { settings: Settings }): ReactNode {
  const { problem, run } = useAction();
  return (
    <>
      <RadioGroup.Root
        className="segments"
        aria-label={t`Theme`}
        value={settings.theme}
        onValueChange={(theme) =>
          void run('settings:save', { ...settings, theme: settingsSchema.shape.theme.parse(theme) })
        }
      >
        {THEMES.map(({ value, label, icon: Icon }) => (
          <RadioGroup.Item key={value} value={value}>
            <Icon />
            {label()}
          </RadioGroup.Item>
        ))}
      </RadioGroup.Root>
      <Problem text={problem} />
    </>
  );
}
