import { z } from 'zod';

/** Practice and real records never mix. Apart from sites.ts, whose translated refusals the kernel may not import. */
export const modeSchema = z.enum(['practice', 'real']);
