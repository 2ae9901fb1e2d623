import type { ReactNode } from 'react';
import type { AssistantState } from '../../../shared/app-state.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import type { Site } from '../../../shared/sites.ts';

export function ThisMonth({ state }: { state: DesignedState; assistant: AssistantState; site: Site }): ReactNode {
  return state.asOf;
}
