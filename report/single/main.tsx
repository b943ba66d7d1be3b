import { render } from 'preact';
import { SavedView } from '../views/index.ts';

render(<SavedView run={JSON.parse(document.getElementById('report')?.textContent ?? '').run} />, document.body);
