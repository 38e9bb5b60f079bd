import type { Heir, Trap } from '@deerstalker/core/dead-end';
import { html, type TemplateResult } from 'lit';
import { heirArt } from './art/heirs.js';
import { TRAP_SCENE_BOX, trapScene } from './art/trap-scenes.js';

/** An heir at a trap: still, before or after it is sprung, or as it springs. */
export function trapPicture(
  trap: Trap,
  heir: Heir,
  moment: 'before' | 'springing' | 'after',
): TemplateResult {
  return html`<svg
    class="trap ${moment}"
    data-trap=${trap}
    viewBox=${TRAP_SCENE_BOX}
    aria-hidden="true"
  >
    ${trapScene(trap, heirArt(heir))}
  </svg>`;
}
