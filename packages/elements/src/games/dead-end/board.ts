import { areTrapsShut, HEIRS, type Heir } from '@deerstalker/core/dead-end';
import { ofType } from '@deerstalker/core/engine';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { rove } from '../../base/focus.js';
import { die } from '../../base/art/die.js';
import { glide } from '../../table/glide.js';
import { heirArt, heirPawn } from './art/heirs.js';
import {
  couchSeat,
  detectiveAt,
  detectivePawn,
  DICE_AT,
  house,
  HOUSE_BOX,
  padlocks,
  portrait,
} from './art/house.js';
import { TRAP_SCENE_BOX, trapScene } from './art/trap-scenes.js';
import { centre, drawRoute } from './routes.js';
import { describeHeir, type DeadEndScene } from './scene.js';
import { plannedRoutes, targets } from './targets.js';

const STAR = 'M9-16l2 4h4l-3 3 1 4-4-2-4 2 1-4-3-3h4z';

/** Pawns lie too scattered for the arrows, so each is a tab stop, and Enter goes on to its squares. */
function selectByKey(event: KeyboardEvent): void {
  if (![' ', 'Enter'].includes(event.key)) return;
  event.preventDefault();
  const pawn = event.currentTarget as SVGElement;
  pawn.dispatchEvent(new MouseEvent('click', { bubbles: true }));
  setTimeout(() => pawn.ownerSVGElement?.querySelector<SVGElement>('[data-place]')?.focus());
}

function pawns(scene: DeadEndScene): unknown {
  const { view, motion, draft } = scene;
  const movable = new Set(ofType(scene.moves, 'move').map(({ heir }) => heir));
  const first = draft?.heir ?? [...movable][0];
  const fallen = ofType(view.log, 'spring').map(({ heir }) => heir);
  const latest = ofType(view.log, 'move').at(-1);

  return HEIRS.map((heir: Heir) => {
    const square = view.pawns[heir];
    const walked = square && latest?.heir === heir ? latest.path.slice(1, -1).map(centre) : [];
    const lit = movable.has(heir);
    const looks = ['pawn', lit && 'lit', draft?.heir === heir && 'held', !square && 'fallen'];
    return svg`<g
      class=${looks.filter(Boolean).join(' ')}
      ${glide(square ? centre(square) : couchSeat(fallen.indexOf(heir)), motion, walked)}
      data-heir=${heir}
      role=${lit ? 'button' : 'img'}
      aria-label=${describeHeir(scene, heir)}
      aria-pressed=${lit ? draft?.heir === heir : nothing}
      tabindex=${lit ? 0 : nothing}
      ?data-first=${heir === first}
      @click=${() => lit && scene.setDraft({ steps: draft?.steps, heir })}
      @keydown=${selectByKey}
    ><circle class="ring" r="14" /><g class="body">${guard([], () => heirPawn(heir))}
      ${square && view.favourite === heir ? svg`<path class="crown" d="M-7-10l-2-8 5 3 4-5 4 5 5-3-2 8z" />` : nothing}
      ${square && view.owners[heir] === view.seat ? svg`<path class="crown mine" transform="translate(0 20)" d=${STAR} />` : nothing}
    </g></g>`;
  });
}

function dice({ view }: DeadEndScene): unknown {
  const unused = [...view.dice];
  return view.roll.map((pips, index) => {
    const spent = !unused.includes(pips) || !unused.splice(unused.indexOf(pips), 1);
    return svg`<g transform="translate(${DICE_AT[0] + index * 34 - 33} ${DICE_AT[1] - 16})scale(.66)" opacity=${spent ? 0.4 : 1}>${die(pips)}</g>`;
  });
}

/** The latest turn's moves, which stay until the next player selects a pawn. */
function recentRoutes({ view, draft }: DeadEndScene): unknown {
  const walks = ofType(view.log, 'move').slice(-2);
  const turn = walks.filter(({ seat }) => seat === walks.at(-1)?.seat);
  return draft?.heir ? nothing : turn.map(({ path }) => drawRoute(path));
}

/** Plays once over the house, and then fades. It ignores the pointer, so play can go on under it. */
function sprungTrap({ view, motion, draft }: DeadEndScene): unknown {
  const index = view.log.findLastIndex(({ type }) => type === 'spring');
  const entry = view.log[index];
  const recent = !draft?.heir && !view.log.slice(index).some(({ type }) => type === 'move');
  if (entry?.type !== 'spring' || !motion || !recent) return nothing;
  return keyed(
    index,
    html`<svg class="sprung" data-trap=${entry.trap} viewBox=${TRAP_SCENE_BOX} aria-hidden="true">
      ${trapScene(entry.trap, heirArt(entry.heir))}
    </svg>`,
  );
}

export function renderBoard(scene: DeadEndScene): TemplateResult {
  const { view, t, motion } = scene;
  return html`<div class="house">
    <svg viewBox=${HOUSE_BOX} aria-hidden="true">
      ${guard([], house)}${guard([view.favourite], () => portrait(heirArt(view.favourite)))}
      ${areTrapsShut(view) ? svg`<g class="padlocks">${guard([], padlocks)}</g>` : nothing}
    </svg>
    <svg class="pieces" viewBox=${HOUSE_BOX} role="group" aria-label=${t('pawns')}>
      <g aria-hidden="true">
        ${dice(scene)}${recentRoutes(scene)}${plannedRoutes(scene)}
        <g ${glide(detectiveAt(view.detective), motion)}>
          ${guard([], detectivePawn)}
          <text class="steps" x="-18">${view.detective}</text>
        </g>
      </g>
      ${pawns(scene)}
      <g role="group" aria-label=${t('targets')} @keydown=${rove}>
        ${keyed(`${view.step} ${scene.draft?.heir}`, targets(scene))}
      </g>
    </svg>
    ${sprungTrap(scene)}
  </div>`;
}
