import type { ReactNode } from 'react';
import type { SitesState, StoreStatus } from '../../shared/app/app-state.ts';
import { t } from '../../shared/language.ts';
import { EXCHANGES_KEPT } from '../../shared/models/model-calls.ts';
import type { ModelsState } from '../../shared/models/model-services.ts';
import type { Settings } from '../../shared/app/settings.ts';
import { ModelCalls } from '../components/model-calls/model-calls.tsx';
import { Background } from './background.tsx';
import { Banks } from './banks/banks.tsx';
import { channelSections } from './channels/channel-sections.tsx';
import { LanguageAndSize } from './language-and-size.tsx';
import { Logs } from './logs.tsx';
import { LanguageModel } from './models/language-model.tsx';
import { Usage } from './models/usage.tsx';
import { Sections, type Section } from './sections.tsx';
import { ThemePicker } from './theme-picker.tsx';
import { HOURS, RUPEES, SECONDS, TURNS } from './forms/typed-values.ts';
import { ValuesForm } from './forms/values-form.tsx';
import { Voice } from './voice.tsx';
import { YourData } from './your-data/your-data.tsx';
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
      title: t`Appearance`,
      about: t`System follows your computer’s setting.`,
      content: (
        <>
          <ThemePicker settings={settings} />
          <LanguageAndSize settings={settings} />
        </>
      ),
    },
    {
      title: t`Banks`,
      startsGroup: t`Banking`,
      about: t`Practice and real records never mix. A real bank is read-only until you turn payments on.`,
      content: <Banks sites={sites} canSaveSignIns={store.canSaveSignIns} />,
    },
    ...paymentSections(settings),
    {
      title: t`Tray and lock`,
      startsGroup: t`This computer`,
      about: t`FinPilot can remind you of bills only while it runs. Nothing in the tray or a notification can approve.`,
      content: <Background settings={settings.desktop} protectedBy={store.protectedBy} />,
    },
    {
      title: t`Voice`,
      about: t`Press the microphone, or hold Ctrl+M. Speech becomes text on this computer and is never kept. It cannot send or approve anything.`,
      content: <Voice settings={settings} />,
    },
    ...modelSections(models, settings),
    ...channelSections(),
    {
      title: t`Logs`,
      startsGroup: t`Records`,
      about: t`Logs hold timings, counts and costs. They never hold a payee, an amount or anything that was said.`,
      content: <Logs store={store} debugLog={models.settings.debugLog} />,
    },
    {
      title: t`Your data`,
      about: t`Your conversation, tasks and their record are kept only on this computer.`,
      content: <YourData store={store} />,
    },
  ];
  return <Sections sections={sections} />;
}

function paymentSections(settings: Settings): Section[] {
  return [
    {
      title: t`Limits`,
      about: t`A payment must be under its limit. A day’s payments together may reach the daily limit.`,
      content: (
        <ValuesForm
          fields={[
            { key: 'billMinor', label: t`A bill`, notation: RUPEES },
            { key: 'cardMinor', label: t`A card payment`, notation: RUPEES },
            { key: 'transferMinor', label: t`A transfer`, notation: RUPEES },
            { key: 'goldMinor', label: t`Gold`, notation: RUPEES },
            { key: 'dailyMinor', label: t`Daily limit`, notation: RUPEES },
          ]}
          values={settings.limits}
          saveLabel={t`Save limits`}
          onSave={(limits, run) => run('settings:save', { ...settings, limits })}
        />
      ),
    },
    {
      title: t`The wait before “not paid”`,
      shortTitle: t`“Not paid” wait`,
      about: t`Banks can post late. When one gives no answer, FinPilot says “not paid” only after its history has stayed unchanged for this long.`,
      content: (
        <ValuesForm
          fields={[
            { key: 'practice', label: t`Practice banks`, notation: SECONDS },
            { key: 'real', label: t`Real banks`, notation: HOURS },
          ]}
          values={settings.settleSeconds}
          saveLabel={t`Save waits`}
          onSave={(settleSeconds, run) => run('settings:save', { ...settings, settleSeconds })}
        />
      ),
    },
  ];
}

function modelSections(models: ModelsState, { summariseEvery }: Settings): Section[] {
  return [
    {
      title: t`Language model`,
      startsGroup: t`Models`,
      about: t`FinPilot works without one. With one, it can also try pages and errands that it has no rules for. A model cannot approve anything, or supply a payee or an amount.`,
      content: <LanguageModel models={models} />,
    },
    {
      title: t`Long conversations`,
      shortTitle: t`Summaries`,
      about: t`When a model has to read a message, it is given a summary of the older turns, with no figures. The whole conversation stays here.`,
      content: (
        <ValuesForm
          fields={[{ key: 'summariseEvery', label: t`Summarise every`, notation: TURNS }]}
          values={{ summariseEvery }}
          saveLabel={t`Save turns`}
          onSave={(values, run) => run('settings:save', values)}
        />
      ),
    },
    {
      title: t`Model usage`,
      about: t`This month, at practice and real banks together. Costs are estimates, from the prices below.`,
      content: <Usage models={models} />,
    },
    {
      title: t`What was sent`,
      about: t`Each request to a model, exactly as it left, with its answer. Text and pictures are kept, encrypted, for up to ${EXCHANGES_KEPT.days} days. Calls made at practice and at real banks are listed apart.`,
      content: <ModelCalls whenEmpty={<p className="nothing-yet">{t`Nothing has been sent to a model.`}</p>} />,
    },
  ];
}
