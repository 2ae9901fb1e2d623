import type { RequestType } from '../../shared/requests.ts';
import type { Workflow } from './workflow.ts';

const WORKFLOWS = Object.values(import.meta.glob<Workflow>('./workflows/*.ts', { eager: true, import: 'default' }));

export function workflowFor(type: RequestType): Workflow {
  const workflow = WORKFLOWS.find((candidate) => candidate.type === type);
  if (!workflow) throw new Error(`There is no workflow for ${type}.`);
  return workflow;
}
