import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);

export const VERSION: string = require('#package').version;

/** A path inside the installed package, wherever the code that asks was bundled to. */
export function installed(...parts: string[]): string {
  return join(dirname(require.resolve('#package')), ...parts);
}
