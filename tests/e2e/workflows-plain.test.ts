import { describe } from 'vitest';
import { LONG } from '../fixtures/depth.ts';
import { describeWorkflows } from '../fixtures/workflows.ts';

describe.runIf(LONG)('plain', () => describeWorkflows('plain'));
