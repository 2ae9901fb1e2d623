import { Check, LoaderCircle, Mic, X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { t } from '../../shared/language.ts';
import { MAX_RECORDING_SECONDS } from '../../shared/app/voice.ts';
import { Button } from '../components/button.tsx';
import { Problem } from '../components/notice.tsx';
import { useAppStore } from '../state/app-store.ts';
import { formatCountdown } from '../wording/time.ts';
import { cancelDictation, finishDictation, startDictation, useDictation } from './dictation.ts';
import { ModelSetup } from './model-setup.tsx';
import { useDictationKeys } from './use-dictation-keys.ts';
import './voice.css';

const BUTTON_ID = 'microphone';

export function MicrophoneButton(): ReactNode {
  const phase = useDictation((dictation) => dictation.phase);
  const on = phase === 'opening' || phase === 'listening';
  const button = useRef<HTMLButtonElement>(null);
  useDictationKeys(button);
  return (
    <Button
      ref={button}
      id={BUTTON_ID}
      look={on ? 'danger' : 'quiet'}
      icon={on ? Check : Mic}
      busy={phase === 'transcribing'}
      aria-label={t`Microphone`}
      aria-pressed={on}
      aria-keyshortcuts="Control+M"
      title={on ? t`Finish speaking` : t`Speak, or hold Ctrl+M`}
      onClick={() => void (on ? finishDictation() : startDictation())}
    />
  );
}

function dismiss(): void {
  cancelDictation();
  document.getElementById(BUTTON_ID)?.focus();
}

/** What the microphone is doing. `onHeard` is called when words have been put in the message box. */
export function DictationStatus({ onHeard }: { onHeard: () => void }): ReactNode {
  const { phase, level, seconds, heard, problem } = useDictation();
  useEffect(() => {
    if (heard !== null) onHeard();
  }, [heard, onHeard]);

  const doing = {
    idle: null,
    'needs-model': null,
    opening: t`Starting the microphone…`,
    listening: t`Listening…`,
    transcribing: t`Writing it down…`,
  }[phase];

  return (
    <>
      {/* Always there, since a live region that has only just appeared is not read. */}
      <p aria-live="polite" className="unseen">
        {phase === 'needs-model' && t`Voice needs a speech model`}
        {doing ?? (heard !== null && t`Heard: ${heard}`)}
      </p>
      {phase === 'needs-model' && <ModelOffer />}
      {doing !== null && (
        <div className="dictation small" data-phase={phase}>
          {phase === 'listening' ? <Mic /> : <LoaderCircle className="spinner" />}
          <span aria-hidden>{doing}</span>
          {phase === 'listening' && (
            <>
              <meter aria-label={t`Microphone level`} value={level} />
              <span role="timer" className="soft figures">
                {formatCountdown(Math.floor(seconds) * 1000)} / {formatCountdown(MAX_RECORDING_SECONDS * 1000)}
              </span>
            </>
          )}
          <Button compact look="quiet" icon={X} aria-label={t`Discard the recording`} title="Esc" onClick={dismiss} />
        </div>
      )}
      {heard !== null && problem === null && (
        <p className="soft small">{t`Check the amount and the name, then press Enter.`}</p>
      )}
      <Problem text={problem} />
    </>
  );
}

function ModelOffer(): ReactNode {
  const app = useAppStore((store) => store.app);
  const ready = app?.voice.installed.includes(app.settings.voice.model) === true;
  useEffect(() => {
    // The button that had the keyboard has gone, unless the user has moved on meanwhile.
    if (ready && document.activeElement === document.body) document.getElementById(BUTTON_ID)?.focus();
  }, [ready]);
  if (!app) return null;

  return (
    <section className="panel scrolls model-offer" aria-label={t`Voice set-up`}>
      <header>
        <strong role="status">
          {ready ? t`Voice is ready. Press the microphone, or hold Ctrl+M.` : t`Voice needs a speech model`}
        </strong>
        <Button compact look="quiet" icon={X} aria-label={t`Close voice set-up`} onClick={dismiss} />
      </header>
      {!ready && <ModelSetup voice={app.voice} settings={app.settings.voice} takesFocus />}
    </section>
  );
}
