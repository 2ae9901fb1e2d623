// Makes the table of request types from the workflows. The screens and the `finpilot` command cannot load those files.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isMoney } from '../../electron/payment/attempt.ts';
import type { Workflow } from '../../electron/tasks/workflow.ts';
import type { RequestTypeFacts } from '../../shared/tasks/requests.ts';

const WORKFLOWS = join(import.meta.dirname, '../../electron/tasks/workflows');
export const REQUEST_TYPES_FILE = join(import.meta.dirname, '../../shared/tasks/request-types.generated.json');

export function loadWorkflows(): Promise<Workflow[]> {
  const files = readdirSync(WORKFLOWS).filter((file) => file.endsWith('.ts'));
  return Promise.all(
    files.sort().map(async (file) => {
      const loaded = (await import(pathToFileURL(join(WORKFLOWS, file)).href)) as { default?: Workflow };
      if (!loaded.default) throw new Error(`workflows/${file} must export a workflow as its default.`);
      return loaded.default;
    }),
  );
}

/** The mistakes that the compiler cannot see, and that would otherwise show only in the middle of a task. */
function mistakeIn(
  { type, serves, examples, nodes, change }: Workflow,
  all: Workflow[],
  meanings: string[],
): string | undefined {
  if (!/^[A-Z][A-Z_]*$/.test(type)) return 'a type is written in capitals and underscores';
  if (!serves && all.filter((other) => other.type === type).length > 1)
    return 'several workflows have this type, so each needs `serves`';
  if (examples !== undefined && !meanings.includes(examples))
    return `there are no sentences in electron/assistant/reading/examples/meanings/${examples}.txt`;
  if (examples !== undefined && all.some((other) => other.examples === examples && other.type !== type))
    return `another type also names the examples “${examples}”`;
  const steps = Object.values(nodes);
  const targets = steps.flatMap(({ next = [] }) => (typeof next === 'string' ? next : next.map(({ to }) => to)));
  const lost = targets.find((name) => !(name in nodes));
  if (lost !== undefined) return `\`next\` names “${lost}”, which is not one of its nodes`;
  const kinds = steps.map((step) => step.do);
  if (kinds.includes('commit') && !(change && kinds.includes('records-before')))
    return 'a `commit` step needs `change`, and a `records-before` step to compare with';
  return undefined;
}

function factsOf(workflows: Workflow[]): RequestTypeFacts {
  const proofs = workflows.flatMap(({ change }) => change?.proof ?? []);
  return {
    effect: proofs.some(isMoney) ? 'pays' : proofs.length > 0 ? 'changes' : 'looks',
    description: workflows.find(({ description }) => description)?.description,
    takes: [...new Set(workflows.flatMap(({ takes = [] }) => takes))],
    required: [...new Set(workflows.flatMap(({ needs = [], required = needs }) => required))],
  };
}

/** `meanings` are the names of the example files. Throws at the first mistake in a workflow. */
export function requestTypesOf(
  workflows: Workflow[],
  meanings: string[],
): { types: Record<string, RequestTypeFacts>; examples: Record<string, string> } {
  for (const workflow of workflows) {
    const mistake = mistakeIn(workflow, workflows, meanings);
    if (mistake) throw new Error(`The workflow ${workflow.type}: ${mistake}.`);
  }
  const byType = Map.groupBy(workflows, ({ type }) => type);
  return {
    types: Object.fromEntries([...byType].map(([type, ofType]) => [type, factsOf(ofType)])),
    examples: Object.fromEntries(workflows.flatMap(({ type, examples }) => (examples ? [[examples, type]] : []))),
  };
}
