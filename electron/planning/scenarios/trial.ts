import type { ScenarioAnswer } from '../../../shared/plan/state.ts';
import type { Detour } from '../council/course.ts';
import type { Brief, Foresight } from '../foresight.ts';

/** The plan as it is, and a way to run it again with something changed. */
export interface Trial {
  brief: Brief;
  now: Foresight;
  run: (brief: Brief, detour?: Detour) => Foresight;
}

export interface ScenarioFinding extends Omit<ScenarioAnswer, 'effects'> {
  then: Foresight;
}
