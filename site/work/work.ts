// The pupil's page: an assignment, a share of a team case, or a live class.
import { html } from 'lit';
import { describeLinkError } from '../classroom/link-fault.js';
import { linkFields } from '../classroom/links.js';
import { OWN_SERVER } from '../own-server.js';
import { fault, language } from '../page.js';
import { openAssignment } from './assignment-page.js';
import { openClass } from './class-entry.js';
import { renderCard } from './frame.js';
import { openTeamLink } from './team-link.js';
import { t } from './words.js';

const fields = linkFields();
const assignment = fields.get('set');

try {
  if (assignment !== null) openAssignment(assignment);
  else if (fields.has('clues')) openTeamLink(fields);
  else if (OWN_SERVER || fields.has('class'))
    openClass(fields.get('class') ?? '', fields.get('pupil'));
  else
    renderCard(
      t('title'),
      html`<p>${t('needLink')}</p>
        <p><a href="teach.html?lang=${language}">${t('forTeachers')}</a></p>`,
    );
} catch (error) {
  renderCard(t('title'), fault(describeLinkError(error)));
}

addEventListener('hashchange', () => location.reload());
