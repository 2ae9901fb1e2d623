import { Switch } from 'radix-ui';
import { useId, useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import type { ModelsState } from '../../../shared/models/model-services.ts';
import { CAUTIOUS_PRICE, priceOf, type Endpoint } from '../../../shared/models/models.ts';
import { Field } from '../../components/forms/field.tsx';
import { Form } from '../../components/forms/form.tsx';
import { Notice, Problem } from '../../components/notice.tsx';
import { Select } from '../../components/forms/select.tsx';
import { useAction } from '../../state/use-action.ts';
import { SaveRow } from '../forms/save-row.tsx';
import {
  draftOf,
  GEMINI,
  NONE,
  presetDraft,
  presetName,
  PRESETS,
  readDraft,
  serviceOf,
  type EndpointDraft,
  type DraftProblems,
} from './endpoint-draft.ts';
import { ServiceKey } from './keys.tsx';
import { ModelPicker } from './model-picker.tsx';
import { termsOf } from './provider-terms.ts';
import { useConnectionTest } from './use-connection-test.tsx';

const SLOTS = {
  choice: { title: () => t`First choice`, about: undefined, save: () => t`Save model` },
  backup: {
    title: () => t`Backup`,
    about: () => t`It is sent the same request when the first choice cannot answer.`,
    save: () => t`Save backup`,
  },
};

export function EndpointForm({ slot, models }: { slot: keyof typeof SLOTS; models: ModelsState }): ReactNode {
  const id = useId();
  const kept = models.settings[slot];
  const [typed, setTyped] = useState<EndpointDraft | null>(null);
  const [problems, setProblems] = useState<DraftProblems>({});
  const [saved, setSaved] = useState(false);
  const { busy, problem, run } = useAction();
  const draft = typed ?? draftOf(kept);
  const service = serviceOf(draft);
  const reading = readDraft(draft);
  const edited = reading.problems !== undefined || JSON.stringify(reading.endpoint) !== JSON.stringify(kept);
  const connection = useConnectionTest(JSON.stringify([reading, models.keys]), checked);
  const { title, about, save: saveLabel } = SLOTS[slot];

  function edit(change: Partial<EndpointDraft>): void {
    setTyped({ ...draft, ...change });
    setProblems({});
    setSaved(false);
  }

  /** Undefined, with the reasons on show, if the draft will not do. */
  function checked(): Endpoint | null | undefined {
    setProblems(reading.problems ?? {});
    return reading.problems ? undefined : reading.endpoint;
  }

  async function save(): Promise<void> {
    const endpoint = checked();
    if (endpoint !== undefined) setSaved((await run('models:save', { [slot]: endpoint })).ok);
  }

  const chosen = draft.preset !== NONE;
  const compatible = chosen && draft.preset !== GEMINI;
  const unpriced =
    !reading.problems && reading.endpoint && !priceOf(reading.endpoint, models.settings.prices, new Date());
  return (
    <Form className="stack model-card" aria-labelledby={id} onSubmit={save}>
      <div>
        <h3 id={id}>{title()}</h3>
        {about && <p className="soft small">{about()}</p>}
      </div>
      <div className="field-pair">
        <label className="field">
          <span>{t`Service`}</span>
          <Select
            options={PRESETS}
            nameOf={presetName}
            value={draft.preset}
            onPick={(preset) => {
              edit(preset === draftOf(kept).preset ? draftOf(kept) : presetDraft(preset));
            }}
          />
        </label>
        {compatible && (
          <Field
            label={t`Address`}
            placeholder="https://…/v1"
            problem={problems.url}
            value={draft.url}
            onText={(url) => {
              edit({ url });
            }}
          />
        )}
      </div>
      {service && <p className="soft small">{termsOf(service).summary}</p>}
      {service && <ServiceKey service={service} models={models} />}
      {chosen && (
        <ModelPicker
          key={JSON.stringify(service)}
          service={service}
          model={draft.model}
          problem={problems.model}
          onModel={(model) => {
            edit({ model });
          }}
        />
      )}
      {compatible && (
        <label className="row small">
          <Switch.Root
            className="switch"
            checked={draft.sees}
            onCheckedChange={(sees) => {
              edit({ sees });
            }}
          >
            <Switch.Thumb />
          </Switch.Root>
          {t`This model can read pictures`}
        </label>
      )}
      {unpriced && (
        <Notice tone="warning">{t`This model has no price under Model usage, so the monthly cap counts it at a cautious $${CAUTIOUS_PRICE.inputUsd} in and $${CAUTIOUS_PRICE.outputUsd} out for a million tokens. Add its price there.`}</Notice>
      )}
      {(chosen || edited || saved) && (
        <SaveRow label={saveLabel()} edited={edited} saved={saved} busy={busy}>
          {chosen && connection.button}
        </SaveRow>
      )}
      <Problem text={problem} />
      {connection.verdict}
    </Form>
  );
}
