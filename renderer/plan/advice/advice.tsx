import { CircleCheck, TriangleAlert } from 'lucide-react';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { HEADINGS, monthlyNote, nothingToday, offersNote } from '../../../shared/plan/advice.ts';
import type { Point } from '../../../shared/plan/parts.ts';
import { GUARDRAILS } from '../../../shared/plan/rules.ts';
import type { DesignedState, GuardrailResult } from '../../../shared/plan/state.ts';
import { isDrawing, retirementFigures, retirementNote } from '../../../shared/plan/tables.ts';
import { Notice } from '../../components/notice.tsx';
import { Section } from '../../components/section.tsx';
import { Figures } from '../charts/figures.tsx';
import { SplitBar } from '../charts/share-bars.tsx';
import { MoveActions } from '../month/move-actions.tsx';
import { LongList } from './long-list.tsx';
import { Timeline } from './timeline.tsx';
import './advice.css';

interface Props {
  state: DesignedState;
  readOnly: boolean;
}

/** One piece of advice, with whatever goes beside it. */
function AdvicePoint({ point, children }: { point: Point; children?: ReactNode }): ReactNode {
  return (
    <li>
      <div className="advice-words">
        <strong>
          <bdi>{point.title}</bdi>
        </strong>
        <p className="soft">{point.text}</p>
      </div>
      {children}
    </li>
  );
}

export function FailedChecks({ guardrails }: { guardrails: GuardrailResult[] }): ReactNode {
  const failed = guardrails.filter(({ pass }) => !pass);
  if (failed.length === 0) return null;
  return (
    <Notice tone="error">
      <strong>{HEADINGS.failed()}</strong>
      {failed.map(({ id, detail }) => (
        <p key={id}>
          {id} ({GUARDRAILS[id]()}): {detail}
        </p>
      ))}
    </Notice>
  );
}

function Shortfalls({ shortfalls }: { shortfalls: Point[] }): ReactNode {
  const id = useId();
  if (shortfalls.length === 0) return null;
  return (
    <section className="notice shortfalls" data-tone="warning" aria-labelledby={id}>
      <TriangleAlert />
      <div className="notice-text">
        <h2 id={id}>{HEADINGS.shortfalls()}</h2>
        <LongList className="shortfall-list" first={2}>
          {shortfalls.map(({ title, text }, at) => (
            <li key={at}>
              <strong>
                <bdi>{title}</bdi>
              </strong>
              <p>{text}</p>
            </li>
          ))}
        </LongList>
      </div>
    </section>
  );
}

function Today({ state, readOnly }: Props): ReactNode {
  const { today, advice } = state.parts;
  const idle = nothingToday(state);
  const movesLeft = today.moves.length;
  const movesBefore = useRef(movesLeft);

  // A move that is made takes its button away, and the focus with it.
  useEffect(() => {
    if (movesLeft < movesBefore.current && document.activeElement === document.body) {
      document.querySelector<HTMLElement>('.plan-page')?.focus({ preventScroll: true });
    }
    movesBefore.current = movesLeft;
  }, [movesLeft]);

  return (
    <Section title={HEADINGS.today()}>
      {idle === null ? (
        <LongList className="advice-list numbered" first={8}>
          {[
            ...today.moves.map((move, index) => (
              <AdvicePoint key={`${move.to} ${move.debt ?? move.goal ?? move.title}`} point={move}>
                {!readOnly && <MoveActions state={state} index={index} />}
              </AdvicePoint>
            )),
            ...advice.today.map((point, at) => <AdvicePoint key={at} point={point} />),
          ]}
        </LongList>
      ) : (
        <p className="advice-aside">
          {!state.outdated && <CircleCheck />}
          {idle}
        </p>
      )}
      {today.offers.length > 0 && (
        <div className="advice-offers">
          <h3>{HEADINGS.offers()}</h3>
          <p className="soft small">{offersNote()}</p>
          <ul className="advice-list">
            {today.offers.map((offer, at) => (
              <AdvicePoint key={at} point={offer} />
            ))}
          </ul>
        </div>
      )}
    </Section>
  );
}

/** What a plan opens with. */
export function Advice({ state, readOnly }: Props): ReactNode {
  const { parts } = state;
  const { advice, ruling, projections } = parts;
  return (
    <>
      <FailedChecks guardrails={state.guardrails} />
      {isDrawing(projections.retirement) && (
        <Section title={HEADINGS.drawing()} note={retirementNote(state)}>
          <Figures leading figures={retirementFigures(state)} />
        </Section>
      )}
      <Shortfalls shortfalls={advice.shortfalls} />
      <Today state={state} readOnly={readOnly} />
      <Section title={HEADINGS.monthly()} note={monthlyNote(parts)}>
        {ruling.shares && <SplitBar shares={ruling.shares} />}
        {advice.monthly.length > 0 && (
          <LongList className="advice-list" first={8}>
            {advice.monthly.map((point, at) => (
              <AdvicePoint key={at} point={point} />
            ))}
          </LongList>
        )}
      </Section>
      <Timeline milestones={advice.timeline} />
    </>
  );
}
