import { join, resolve } from 'node:path';

/** The built site. Set `SITE` to test one that was built elsewhere. */
export const SITE = resolve(process.env.SITE ?? join(import.meta.dirname, '../../../../site'));
