import { z } from 'zod';

// The content security policy forbids eval, and zod probes for it as soon as an object schema is built. So this module
// must run before anything in shared/.
z.config({ jitless: true });
