import { t } from '../../shared/language.ts';
import type { Request } from '../../shared/tasks/requests.ts';
import type { Workflow } from './workflow.ts';

const WORKFLOWS = Object.values(import.meta.glob<Workflow>('./workflows/*.ts', { eager: true, import: 'default' }));

export function workflowFor(request: Request): Workflow {
  const workflow = WORKFLOWS.find(({ type, serves }) => type === request.type && (serves?.(request) ?? true));
  if (!workflow) throw new Error(`There is no workflow for ${request.type}.`);
  return workflow;
}

export function taskTitle(request: Request): string {
  const title = workflowFor(request).title(request);
  return request.teach ? t`Learn: ${title}` : title;
}
