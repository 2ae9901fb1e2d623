import { describeWorkflows } from '../../fixtures/workflows.ts';

describeWorkflows('plain');
