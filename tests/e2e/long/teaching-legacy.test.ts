import { lessonsOn } from '../../fixtures/lessons.ts';

lessonsOn('legacy');
