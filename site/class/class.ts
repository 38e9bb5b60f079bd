// The teacher's page: the class table, from result codes or live, and the projector.
import { linkFields } from '../classroom/links.js';
import { openCollector } from './collector.js';
import { openLiveClass } from './live-page.js';
import { openProjector } from './projector.js';

const fields = linkFields();
const [code, topic] = [fields.get('class'), fields.get('show')];

if (topic !== null) openProjector(fields);
else if (code !== null) openLiveClass(code, fields.get('teacher'));
else openCollector(fields.get('set'));

addEventListener('hashchange', () => location.reload());
