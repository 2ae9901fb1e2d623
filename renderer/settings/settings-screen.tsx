import type { ReactNode } from 'react';
import type { SitesState, StoreStatus } from '../../shared/app/app-state.ts';
import { EXCHANGES_KEPT } from '../../shared/models/model-calls.ts';
import type { ModelsState } from '../../shared/models/model-services.ts';
import type { Settings } from '../../shared/app/settings.ts';
import { ModelCalls } from '../components/model-calls.tsx';
import { Background } from './background.tsx';
import { Banks } from './banks.tsx';
import { channelSections } from './channels/channel-sections.tsx';
import { LanguageAndSize } from './language-and-size.tsx';
import { Logs } from './logs.tsx';
import { LanguageModel } from './models/language-model.tsx';
import { Usage } from './models/usage.tsx';
import { Sections, type Section } from './sections.tsx';
import { ThemePicker } from './theme-picker.tsx';
import { HOURS, RUPEES, SECONDS, TURNS } from './typed-values.ts';
import { ValuesForm } from './values-form.tsx';
import { Voice } from './voice.tsx';
import { YourData } from './your-data.tsx';
import './settings.css';

interface Props {
  store: Extract<StoreStatus, { kind: 'open' }>;
  settings: Settings;
  models: ModelsState;
  sites: SitesState;
}

export function SettingsScreen({ store, settings, models, sites }: Props): ReactNode {
  const sections: Section[] = [
    {
      title: 'Appearance',
      about: 'System follows your computer’s setting.',
      content: (
        <>
          <ThemePicker settings={settings} />
          <LanguageAndSize settings={settings} />
        </>
      ),
    },
    {
      title: 'Banks',
      startsGroup: 'Banking',
      about: 'Practice and real records never mix. A real bank is read-only until you turn payments on.',
      content: <Banks sites={sites} canSaveSignIns={store.canSaveSignIns} />,
    },
    ...paymentSections(settings),
    {
      title: 'Tray and lock',
      startsGroup: 'This computer',
      about: 'FinPilot can remind you of bills only while it runs. Nothing in the tray or a notification can approve.',
      content: <Background settings={settings.desktop} protectedBy={store.protectedBy} />,
    },
    {
      title: 'Voice',
      about:
        'Press the microphone, or hold Ctrl+M. Speech becomes text on this computer and is never kept. It cannot send or approve anything.',
      content: <Voice settings={settings} />,
    },
    ...modelSections(models, settings),
    ...channelSections(),
    {
      title: 'Logs',
      startsGroup: 'Records',
      about: 'Logs hold timings, counts and costs. They never hold a payee, an amount or anything that was said.',
      content: <Logs store={store} debugLog={models.settings.debugLog} />,
    },
    {
      title: 'Your data',
      about: 'Your conversation, tasks and their record are kept only on this computer.',
      content: <YourData store={store} />,
    },
  ];
  return <Sections sections={sections} />;
}

function paymentSections(settings: Settings): Section[] {
  return [
    {
      title: 'Limits',
      about: 'A payment must be under its limit. A day’s payments together may reach the daily limit.',
      content: (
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
          onSave={(limits, run) => run('settings:save', { ...settings, limits })}
        />
      ),
    },
    {
      title: 'The wait before “not paid”',
      shortTitle: '“Not paid” wait',
      about:
        'Banks can post late. When one gives no answer, FinPilot says “not paid” only after its history has stayed unchanged for this long.',
      content: (
        <ValuesForm
          fields={[
            { key: 'practice', label: 'Practice banks', notation: SECONDS },
            { key: 'real', label: 'Real banks', notation: HOURS },
          ]}
          values={settings.settleSeconds}
          saveLabel="Save waits"
          onSave={(settleSeconds, run) => run('settings:save', { ...settings, settleSeconds })}
        />
      ),
    },
  ];
}

function modelSections(models: ModelsState, { summariseEvery }: Settings): Section[] {
  return [
    {
      title: 'Language model',
      startsGroup: 'Models',
      about:
        'FinPilot works without one. With one, it can also try pages and errands that it has no rules for. A model cannot approve anything, or supply a payee or an amount.',
      content: <LanguageModel models={models} />,
    },
    {
      title: 'Long conversations',
      shortTitle: 'Summaries',
      about:
        'When a model has to read a message, it is given a summary of the older turns, with no figures. The whole conversation stays here.',
      content: (
        <ValuesForm
          fields={[{ key: 'summariseEvery', label: 'Summarise every', notation: TURNS }]}
          values={{ summariseEvery }}
          saveLabel="Save turns"
          onSave={(values, run) => run('settings:save', values)}
        />
      ),
    },
    {
      title: 'Model usage',
      about: 'This month, at practice and real banks together. Costs are estimates, from the prices below.',
      content: <Usage models={models} />,
    },
    {
      title: 'What was sent',
      about: `Each request to a model, exactly as it left, with its answer. Text and pictures are kept, encrypted, for up to ${EXCHANGES_KEPT.days} days. Calls made at practice and at real banks are listed apart.`,
      content: <ModelCalls whenEmpty={<p className="nothing-yet">Nothing has been sent to a model.</p>} />,
    },
  ];
}
