import { execFileSync } from 'node:child_process';

// Worker threads, plugins and the command line run from dist/.
export default function build() {
  execFileSync(process.execPath, ['build.js'], { stdio: 'inherit' });
}
