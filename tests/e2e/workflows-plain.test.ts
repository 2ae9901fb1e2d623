import { LONG } from '../fixtures/depth.ts';
import { describeWorkflows } from '../fixtures/workflows.ts';

describeWorkflows('plain', LONG);
