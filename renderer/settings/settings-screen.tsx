import { useId, type ReactNode } from 'react';
import type { SitesState, StoreStatus } from '../../shared/app-state.ts';
import type { Settings } from '../../shared/settings.ts';
import { Banks } from './banks.tsx';
import { ThemePicker } from './theme-picker.tsx';
import { HOURS, RUPEES, SECONDS } from './typed-values.ts';
import { ValuesForm } from './values-form.tsx';
import { YourData } from './your-data.tsx';
import './settings.css';

interface Props {
  store: Extract<StoreStatus, { kind: 'open' }>;
  settings: Settings;
  sites: SitesState;
}

export function SettingsScreen({ store, settings, sites }: Props): ReactNode {
  return (
    <div className="panel scrolls settings">
      <Section title="Appearance" about="System follows your computer’s setting.">
        <ThemePicker settings={settings} />
      </Section>
      <Section
        title="Banks"
        about="Practice and real records never mix. A real bank is read-only until you turn payments on."
      >
        <Banks sites={sites} canSaveSignIns={store.canSaveSignIns} />
      </Section>
      <Section
        title="Limits"
        about="A payment must be under its limit. A day’s payments together may reach the daily limit."
      >
        <ValuesForm
          fields={[
            { key: 'billMinor', label: 'A bill', notation: RUPEES },
            { key: 'cardMinor', label: 'A card payment', notation: RUPEES },
            { key: 'transferMinor', label: 'A transfer', notation: RUPEES },
            { key: 'goldMinor', label: 'Gold', notation: RUPEES },
            { key: 'dailyMinor', label: 'Daily limit', notation: RUPEES },
          ]}
          values={settings.limits}
          saveLabel="Save limits"
          toSettings={(limits) => ({ ...settings, limits })}
        />
      </Section>
      <Section
        title="The wait before “not paid”"
        about="Banks can post late. When one gives no answer, FinPilot says “not paid” only after its history has stayed unchanged for this long."
      >
        <ValuesForm
          fields={[
            { key: 'practice', label: 'Practice banks', notation: SECONDS },
            { key: 'real', label: 'Real banks', notation: HOURS },
          ]}
          values={settings.settleSeconds}
          saveLabel="Save waits"
          toSettings={(settleSeconds) => ({ ...settings, settleSeconds })}
        />
      </Section>
      <Section title="Your data" about="Your conversation, tasks and their record stay on this computer.">
        <YourData store={store} />
      </Section>
    </div>
  );
}

function Section({ title, about, children }: { title: string; about: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id}>
      <div>
        <h2 id={id}>{title}</h2>
        <p className="soft small">{about}</p>
      </div>
      <div className="stack">{children}</div>
    </section>
  );
}
