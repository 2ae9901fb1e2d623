import { KeyRound } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { holderName, keyHolder, type ModelsState, type SavedKey } from '../../../shared/models/model-services.ts';
import { mayCarryKey, placeOf, type ModelService } from '../../../shared/models/models.ts';
import { Button } from '../../components/button.tsx';
import { Field } from '../../components/forms/field.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import { Notice } from '../../components/notice.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { useAction } from '../../state/use-action.ts';
import { termsOf, whatIsSent } from './provider-terms.ts';

/** Which key this service would be sent, and the way to save one. */
export function ServiceKey({ service, models }: { service: ModelService; models: ModelsState }): ReactNode {
  const [asking, setAsking] = useState(false);
  const holder = keyHolder(service);
  const saved = models.keys.find((key) => key.holder === holder);

  if (service.provider === 'openai' && !mayCarryKey(service.url)) {
    return <KeyLine text={t`No key can be sent to this address, because it is not https://.`} />;
  }
  const unsaved =
    placeOf(service) === 'hosted' ? t`No key is saved.` : t`No key is saved. Most local servers need none.`;
  const status = saved ? savedInWords(saved) : unsaved;
  return (
    <KeyLine text={models.keysFromVariables.includes(holder) ? t`The key comes from a variable in this run.` : status}>
      <Button
        compact
        onClick={() => {
          setAsking(true);
        }}
      >
        {saved ? t`Replace key` : t`Add a key`}
      </Button>
      {asking && (
        <KeyDialog
          service={service}
          onClose={() => {
            setAsking(false);
          }}
        />
      )}
    </KeyLine>
  );
}

/** Every saved key, also those of services that are no longer chosen. */
export function SavedKeys({ keys }: { keys: SavedKey[] }): ReactNode {
  const id = useId();
  const [removing, setRemoving] = useState<string | null>(null);
  if (keys.length === 0) return null;
  return (
    <div className="stack model-card">
      <h3 id={id}>{t`Saved keys`}</h3>
      <ul className="stack" aria-labelledby={id}>
        {keys.map((key) => (
          <li key={key.holder}>
            <KeyLine
              text={key.ending === null ? holderName(key.holder) : t`${holderName(key.holder)}, ends in ${key.ending}`}
            >
              <Button
                compact
                aria-label={t`Remove the key for ${holderName(key.holder)}`}
                onClick={() => {
                  setRemoving(key.holder);
                }}
              >
                {t`Remove`}
              </Button>
            </KeyLine>
          </li>
        ))}
      </ul>
      {removing !== null && (
        <RemoveDialog
          holder={removing}
          onClose={() => {
            setRemoving(null);
          }}
        />
      )}
    </div>
  );
}

function savedInWords({ ending }: SavedKey): string {
  return ending === null ? t`Key saved.` : t`Key saved, ends in ${ending}.`;
}

function KeyLine({ text, children }: { text: string; children?: ReactNode }): ReactNode {
  return (
    <div className="key-line small">
      <KeyRound className="soft" />
      <bdi>{text}</bdi>
      {children}
    </div>
  );
}

function KeyDialog({ service, onClose }: { service: ModelService; onClose: () => void }): ReactNode {
  const id = useId();
  const [key, setKey] = useState('');
  const action = useAction();
  const { summary, points } = termsOf(service);
  const name = holderName(keyHolder(service));

  async function save(): Promise<void> {
    if ((await action.run('models:save-key', { service, key })).ok) onClose();
  }

  return (
    <FormDialog
      wide
      title={t`Before you save a key for ${name}`}
      description={
        <>
          {whatIsSent()} <strong>{summary}</strong>
        </>
      }
      confirm={t`Accept and save key`}
      action={action}
      onConfirm={save}
      onClose={onClose}
    >
      <Notice tone={placeOf(service) === 'this-computer' ? 'neutral' : 'warning'}>
        <ul id={`${id}-terms`} className="terms">
          {points.map((point) => (
            <li key={point}>{point}</li>
          ))}
        </ul>
      </Notice>
      {/* The focus lands here, past the terms, so a screen reader is given them as the field's description. */}
      <Field
        label={t`API key`}
        type="password"
        aria-describedby={`${id}-terms ${id}-kept`}
        required
        value={key}
        onText={setKey}
      />
      <p id={`${id}-kept`} className="soft small">
        <Sentence words={(slot) => t`It is kept with your encrypted data, and is sent only to ${slot}.`}>
          <bdi>{name}</bdi>
        </Sentence>
      </p>
    </FormDialog>
  );
}

function RemoveDialog({ holder, onClose }: { holder: string; onClose: () => void }): ReactNode {
  const action = useAction();

  async function remove(): Promise<void> {
    if ((await action.run('models:forget-key', { holder })).ok) onClose();
  }

  return (
    <FormDialog
      title={t`Remove the key for ${holderName(holder)}?`}
      description={t`The key itself stays valid, and your backups still hold it. If someone else may have it, revoke it with the service too.`}
      confirm={t`Remove key`}
      look="danger"
      action={action}
      onConfirm={remove}
      onClose={onClose}
    />
  );
}
