import { encode, formatComments } from '@deerstalker/core/records';
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { button, copyable, field, select, sheet, toggle, valueOf } from '../base/controls.js';
import { formatEmbed, FORMS, OWN_GAMES, SCRIPT_FOLDER, type Form } from '../comments/embed.js';
import { describeError } from '../table/describe-error.js';
import type { BoardTypes, Scene } from '../table/presenter.js';
import { formatReplayLink } from '../table/replay-link.js';
import type { ReviewRequest } from '../table/review.js';
import type { ReviewState } from './review-state.js';

const EXTENTS = ['position', 'stretch', 'game'] as const;

/** What the writer has chosen in "Embed this". */
export interface EmbedChoice {
  extent: (typeof EXTENTS)[number];
  /** Left out, a stretch goes from here to the next comment, or a few moves on. */
  from?: number;
  to?: number;
  /** Left out, one position is a diagram and more are not. */
  isCompact?: boolean;
  /** Left out, the seat is fixed where there is a question. */
  isFixed?: boolean;
  form: Form;
}

const USUAL_STRETCH = 8;

function stretchOf(review: ReviewState, choice: EmbedChoice): [from: number, to: number] {
  const { step, session, commentary } = review;
  if (choice.extent !== 'stretch')
    return choice.extent === 'game' ? [0, session.length] : [step, step];
  const next = commentary.comments.find((comment) => comment.step > step)?.step;
  const ends = [choice.from ?? step, choice.to ?? next ?? step + USUAL_STRETCH];
  const [one = 0, other = 0] = ends.map((end) => Math.max(0, Math.min(end, session.length)));
  return one < other ? [one, other] : [other, one];
}

/** The seat that is asked, or else the one that is followed, or the one to move. */
function seatOf(review: ReviewState, choice: EmbedChoice): number {
  const seats = [
    review.seatAsked(...stretchOf(review, choice)),
    review.session.current.seat,
    review.choice.seat,
  ];
  return seats.find((seat) => typeof seat === 'number') ?? 0;
}

function isSeatFixed(review: ReviewState, choice: EmbedChoice): boolean {
  return choice.isFixed ?? review.seatAsked(...stretchOf(review, choice)) !== undefined;
}

function requestOf(review: ReviewState, choice: EmbedChoice): ReviewRequest {
  const { extent, isCompact = extent === 'position' } = choice;
  const isFixed = isSeatFixed(review, choice);
  const { viewer } = review.session.current;
  const [from, to] = stretchOf(review, choice);
  const shown = review.commentary.comments.filter(({ step }) => step >= from && step <= to);
  // A diagram of one position needs only its step, and any other must say how far it goes.
  const isWhole = extent === 'game' && !isCompact;
  const isOne = from === to && isCompact;
  const followed = viewer === 'spectator' ? viewer : `${seatOf(review, choice) + 1}`;
  return {
    ...(isOne ? { step: `${from}` } : !isWhole && { from: `${from}`, to: `${to}` }),
    ...(isFixed
      ? { seat: `${seatOf(review, choice) + 1}`, 'fixed-seat': 'true' }
      : viewer !== 'all' && { seat: followed }),
    ...(isCompact && { compact: 'true' }),
    comments: formatComments(shown),
  };
}

function results(
  review: ReviewState,
  { t, language }: Scene<BoardTypes>,
  choice: EmbedChoice,
): unknown {
  const { controller, session, kit } = review;
  const { game } = controller.presenter;
  let code: string;
  try {
    code = encode([game], session.record);
  } catch (error) {
    return html`<p>${describeError(error, t)}</p>`;
  }
  const { comments = '', ...request } = requestOf(review, choice);
  const [from, to] = stretchOf(review, choice).map(String);
  const linked = { ...request, ...(request.step && { from, to }) };
  const linkWith = (text?: string): string =>
    controller.linkTo(formatReplayLink(code, session.seats, { ...linked, comments: text }));
  const players = session.seats.map(
    ({ level, name, bot }, seat, all) =>
      bot ??
      level ??
      name?.replace(/[,;，、،]/g, ' ') ??
      (all.filter((each) => !each.level).length > 1
        ? t('personSeat', { number: seat + 1 })
        : 'You'),
  );
  const snippet = formatEmbed(choice.form, {
    game: game.id,
    attributes: {
      ...request,
      // A code that came with no names has only random bots for seats.
      ...(players.some((each) => each !== 'random') && { players: players.join(', ') }),
      ...kit.attributesOf?.(controller.host.element),
      ...(language !== 'en' && { lang: language }),
      code,
    },
    text: comments,
    link: { href: linkWith(), text: t('title') },
  });
  const link = linkWith(comments);
  const needsScript = choice.form === 'html' && !SCRIPT_FOLDER;
  return html`${keyed(snippet, copyable(t('snippet'), snippet, t('copy'), t('copied')))}
    ${needsScript ? html`<p class="muted">${t('needsScript', { game: game.id, form: OWN_GAMES.includes(game.id) ? undefined : 'added' })}</p>` : nothing}
    <p>${t('orLink')}</p>
    <div class="link">${keyed(link, copyable(t('shareLink'), link, t('copy'), t('copied')))}</div>`;
}

export function embedForm(
  review: ReviewState,
  scene: Scene<BoardTypes>,
  choice: EmbedChoice,
): unknown {
  const { controller, session } = review;
  const { t, names } = scene;
  const { extent, form, isCompact = extent === 'position' } = choice;
  const isFixed = isSeatFixed(review, choice);
  const change = (changed: Partial<EmbedChoice>): void => {
    Object.assign(choice, changed);
    controller.update();
  };
  const close = (): void => {
    [choice.from, choice.to] = [undefined, undefined];
    controller.show();
  };
  const end = (name: 'from' | 'to', move: number): unknown =>
    field(
      t(`${name}Move`),
      html`<input
        type="number"
        name=${name}
        min="0"
        max=${session.length}
        value=${move}
        @input=${(event: Event) => change({ [name]: Math.round(Number(valueOf(event))) })}
      />`,
    );
  const tick = (name: 'isCompact' | 'isFixed', label: string, isOn: boolean): unknown =>
    html`<label class="tick">
      <input
        type="checkbox"
        name=${name}
        .checked=${isOn}
        @change=${() => change({ [name]: !isOn })}
      />
      ${label}
    </label>`;
  const [from, to] = stretchOf(review, choice);
  const forms = FORMS.map((each) => [each, t(`form.${each}`)] as const);
  const body = html`<div class="row extents" role="group" aria-label=${t('embedWhat')}>
      ${EXTENTS.map((each) => toggle(`embed-${each}`, t(`embed.${each}`), each === extent, () => change({ extent: each })))}
    </div>
    ${extent === 'stretch' ? html`<div class="row ends">${end('from', from)}${end('to', to)}</div>` : nothing}
    <div>
      ${tick('isCompact', t('asDiagram'), isCompact)}
      ${tick('isFixed', t('fixSeat', { ...scene.who(seatOf(review, choice)), name: names[seatOf(review, choice)] }), isFixed)}
    </div>
    ${field(
      t('embedFor'),
      select(t('embedFor'), forms, form, (value) => change({ form: value as Form })),
    )}
    ${results(review, scene, choice)} ${button('close', t('close'), close, true)}`;
  return html`<div class="embedding">${sheet(t('embedThis'), body, close)}</div>`;
}
