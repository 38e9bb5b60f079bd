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
import { crown, star } from './art/marks.js';
import { centre, drawRoute } from './routes.js';
import { describeHeir, the, type DeadEndScene } from './scene.js';
import { plannedRoutes, targets } from './targets.js';
import { trapPicture } from './trap-picture.js';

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
      ${square && view.favourite === heir ? crown : nothing}
      ${square && view.owners[heir] === view.seat ? star : nothing}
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

/**
 * Grows out of the trap, plays once and fades. It ignores the pointer, so play can go on under it.
 * Without motion it is a still picture, which gives way as soon as the viewer has a choice to make.
 * A trap that ends the game is shown by the ending instead.
 */
function sprungTrap(scene: DeadEndScene): unknown {
  const { view, motion, draft, moves, t } = scene;
  const index = view.log.findLastIndex(({ type }) => type === 'spring');
  const entry = view.log[index];
  const recent = !draft?.heir && !view.log.slice(index).some(({ type }) => type === 'move');
  if (entry?.type !== 'spring' || !recent || view.outcome || (!motion && moves.length))
    return nothing;
  const { trap, heir } = entry;
  return keyed(
    index,
    html`<div class="sprung ${trap} ${motion ? 'fading' : ''}" aria-hidden="true">
      ${trapPicture(trap, heir, motion ? 'springing' : 'after')}
      <p>${t(`log.${trap}`, { heir: the(scene, heir) })}</p>
    </div>`,
  );
}

export function renderBoard(scene: DeadEndScene): TemplateResult {
  const { view, t, motion } = scene;
  return html`<div class="house">
    <svg viewBox=${HOUSE_BOX} aria-hidden="true">
      ${guard([], house)}
      <g class="portrait">${guard([view.favourite], () => portrait(heirArt(view.favourite)))}</g>
      <path class="door" d="M163 331h38v38h-38z" />
      ${areTrapsShut(view) ? svg`<g class="padlocks">${guard([], padlocks)}</g>` : nothing}
    </svg>
    <svg class="pieces" viewBox=${HOUSE_BOX} role="group" aria-label=${t('pawns')}>
      <g aria-hidden="true">
        ${dice(scene)}${recentRoutes(scene)}${plannedRoutes(scene)}
        <g class="detective" ${glide(detectiveAt(view.detective), motion)}>
          ${guard([], detectivePawn)}
          <text class="steps" x="-21">${view.detective}</text>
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
