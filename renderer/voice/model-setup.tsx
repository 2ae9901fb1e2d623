import { CircleCheck, Download, FolderOpen, Trash2 } from 'lucide-react';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { create } from 'zustand';
import { t } from '../../shared/language.ts';
import {
  formatMegabytes,
  SPEECH_MODEL_NAMES,
  speechModelSchema,
  type Installation,
  type SpeechModel,
  type VoiceSettings,
  type VoiceState,
} from '../../shared/app/voice.ts';
import { Button } from '../components/button.tsx';
import { Problem } from '../components/notice.tsx';
import { Select } from '../components/forms/select.tsx';
import { useAppStore } from '../state/app-store.ts';
import { invoke, type Result } from '../state/bridge.ts';
import './voice.css';

/** Outside any component, since a download outlasts the screen that began it. */
const useSetup = create<{ problem: string | null }>(() => ({ problem: null }));

async function attempt<T>(request: Promise<Result<T>>): Promise<T | undefined> {
  useSetup.setState({ problem: null });
  const reply = await request;
  if (reply.ok) return reply.value;
  useSetup.setState({ problem: reply.message });
  return undefined;
}

async function choose(model: SpeechModel): Promise<void> {
  const voice = useAppStore.getState().app?.settings.voice;
  if (voice) await attempt(invoke('settings:save', { voice: { ...voice, model } }));
}

async function takeFolder(): Promise<void> {
  if (await attempt(invoke('voice:take-folder', undefined))) await choose('own');
}

function merits(model: SpeechModel): string {
  return {
    base: t`The quickest. For clear English only: it cannot write Hindi.`,
    small: t`Recommended for English. It often gets Hindi wrong.`,
    turbo: t`The one to try for Hindi. It needs a fast computer.`,
    own: t`Copied from a folder that you chose.`,
  }[model];
}

interface Props {
  voice: VoiceState;
  settings: VoiceSettings;
  takesFocus?: boolean;
}

/** Chooses the speech model, and brings it. Nothing is downloaded until its button, which states the size, is pressed. */
export function ModelSetup({ voice, settings: { model }, takesFocus = false }: Props): ReactNode {
  const id = useId();
  const box = useRef<HTMLDivElement>(null);
  const problem = useSetup((setup) => setup.problem);
  const installed = voice.installed.includes(model);
  const models = speechModelSchema.options.filter(
    (each) => each !== 'own' || each === model || voice.installed.includes(each),
  );

  useEffect(() => {
    // The list and not Download, so that a second press of the same key consents to nothing.
    if (takesFocus) box.current?.querySelector('select')?.focus();
  }, [takesFocus]);

  // These buttons replace one another, and the keyboard must not be left nowhere.
  const keepingFocus = (action: () => Promise<unknown>) => (): void => {
    box.current?.focus();
    void action();
  };

  return (
    <div ref={box} className="model-setup" role="group" aria-labelledby={`${id}-name`} tabIndex={-1}>
      <div className="field">
        <label id={`${id}-name`} htmlFor={id}>{t`Speech model`}</label>
        <Select
          id={id}
          aria-describedby={`${id}-merits`}
          options={models}
          nameOf={(each) => (each === 'own' ? t`Your own model` : SPEECH_MODEL_NAMES[speechModelSchema.parse(each)])}
          value={model}
          disabled={voice.installing !== null}
          onPick={(picked) => void choose(speechModelSchema.parse(picked))}
        />
        <p id={`${id}-merits`} className="soft small">
          {merits(model)}{' '}
          {!installed &&
            model !== 'own' &&
            t`It is downloaded once, from ${voice.hub}. Your voice stays on this computer.`}
        </p>
      </div>
      {voice.installing ? (
        <Progress
          installation={voice.installing}
          voice={voice}
          onCancel={keepingFocus(() => invoke('voice:cancel-setup', undefined))}
        />
      ) : (
        <div className="row">
          {installed && (
            <>
              <p className="model-ready small">
                <CircleCheck />
                {t`On this computer`}
              </p>
              <Button compact icon={Trash2} onClick={keepingFocus(() => attempt(invoke('voice:remove', { model })))}>
                {t`Delete model`}
              </Button>
            </>
          )}
          {!installed && model !== 'own' && (
            <Button
              compact
              look="primary"
              icon={Download}
              onClick={keepingFocus(() => attempt(invoke('voice:download', { model })))}
            >
              {t`Download ${formatMegabytes(voice.downloadBytes[model])}`}
            </Button>
          )}
          <Button compact icon={FolderOpen} onClick={keepingFocus(takeFolder)}>
            {t`Use a folder…`}
          </Button>
        </div>
      )}
      <Problem text={problem} />
    </div>
  );
}

interface ProgressProps {
  installation: Installation;
  voice: VoiceState;
  onCancel: () => void;
}

function Progress({ installation: { model, received }, voice, onCancel }: ProgressProps): ReactNode {
  const total = model === 'own' ? undefined : voice.downloadBytes[model];
  const downloading = received !== null && total !== undefined;
  return (
    <div className="model-progress small">
      <p className="figures">
        <span role="status">{downloading ? t`Downloading…` : t`Getting it ready…`}</span>{' '}
        {downloading && <span className="soft">{t`${formatMegabytes(received)} of ${formatMegabytes(total)}`}</span>}
      </p>
      <progress aria-label={t`Speech model`} max={total} value={received ?? undefined} />
      <Button compact onClick={onCancel}>
        {t`Cancel`}
      </Button>
    </div>
  );
}
