import { Sparkles, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { endpointName } from '../../../shared/models/model-services.ts';
import { HEADINGS } from '../../../shared/plan/advice.ts';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { Notice, Problem } from '../../components/notice.tsx';
import { Section } from '../../components/section.tsx';
import { useAppStore } from '../../state/app-store.ts';
import { useAction } from '../../state/use-action.ts';

interface Props {
  narrative: string;
  reworded: string | null;
  readOnly: boolean;
}

export function Narrative({ narrative, reworded, readOnly }: Props): ReactNode {
  const model = useAppStore(({ app }) => app?.models?.inUse);
  const { busy, problem, run } = useAction();
  const [dropped, setDropped] = useState<string | null>(null);
  const byModel = reworded !== null;

  async function reword(): Promise<void> {
    setDropped(null);
    const reply = await run('plan:reword', undefined);
    setDropped(reply.ok ? reply.value : null);
  }

  return (
    <Section
      title={HEADINGS.narrative()}
      tools={byModel && <Badge tone="info" icon={Sparkles} label={t`Worded by the model`} />}
    >
      <div aria-live="polite" className="stack">
        <p className="narrative">{reworded ?? narrative}</p>
        {dropped !== null && (
          <Notice tone="warning">
            <strong>{t`The model’s wording was dropped.`}</strong> <bdi>{dropped}</bdi>
          </Notice>
        )}
      </div>
      {!readOnly && (byModel || model) && (
        <div className="rewording">
          {/* One button for both ways, so that it keeps the keyboard's focus. */}
          <Button
            icon={byModel ? Undo2 : Sparkles}
            busy={busy}
            onClick={() => void (byModel ? run('plan:drop-rewording', undefined) : reword())}
          >
            {byModel ? t`Use FinPilot’s wording` : t`Reword with the model`}
          </Button>
          <p className="soft small">
            {byModel || !model
              ? t`It passed the guardrails: no new figure, named product or promised return.`
              : t`This sends the paragraph above, with any name and figures in it, to ${endpointName(model)}. No other part of the plan is sent.`}
          </p>
        </div>
      )}
      <Problem text={problem} />
    </Section>
  );
}
