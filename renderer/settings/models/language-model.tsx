import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { endpointName, type ModelsState } from '../../../shared/models/model-services.ts';
import { Notice } from '../../components/notice.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { EndpointForm } from './endpoint-form.tsx';
import { SavedKeys } from './keys.tsx';
import { termsOf } from './provider-terms.ts';
import { useConnectionTest } from './use-connection-test.tsx';
import './models.css';

export function LanguageModel({ models }: { models: ModelsState }): ReactNode {
  return (
    <>
      {models.variables.length > 0 && <Overridden models={models} />}
      <EndpointForm slot="choice" models={models} />
      {(models.inUse ?? models.settings.backup) && <EndpointForm slot="backup" models={models} />}
      <SavedKeys keys={models.keys} />
    </>
  );
}

function Overridden({ models: { variables, inUse } }: { models: ModelsState }): ReactNode {
  const { button, verdict } = useConnectionTest(JSON.stringify(inUse), () => inUse);
  return (
    <>
      <Notice tone="warning" action={inUse && button}>
        <strong>{t`Variables override these settings in this run:`}</strong> {variables.join(', ')}.{' '}
        {inUse ? (
          <>
            <Sentence words={(slot) => t`FinPilot is using ${slot}.`}>
              <bdi>{endpointName(inUse)}</bdi>
            </Sentence>{' '}
            {termsOf(inUse).summary} {termsOf(inUse).points[0]}
          </>
        ) : (
          t`They name no service, so no model is in use until you choose one.`
        )}
      </Notice>
      {verdict}
    </>
  );
}
