import { fullView } from '@deerstalker/core/engine';
import type { Translate } from '../i18n/language.js';
import type { BoardTypes, Scene } from './presenter.js';
import { distinctNames, peopleIn } from './seats.js';
import type { Sitting } from './sitting.js';
import type { Table } from './game-controller.js';

/** Pieces come to rest a little before the next move. */
const MOTION_SHARE = 0.75;

/** The one place where a match is narrowed to what the person at the screen may see. */
export function sceneOf<Types extends BoardTypes>(
  table: Table<Types>,
  sitting: Sitting<Types>,
  language: string,
  t: Translate<string>,
): Scene<Types> {
  const { presenter, review } = table;
  const { seats } = sitting;
  const { match, viewer: asked } = review ?? sitting;
  const viewer = asked === 'all' ? 'spectator' : asked;
  const all = asked === 'all' ? fullView(match) : undefined;
  const view = all?.view ?? match.view(viewer);
  const [lone, another] = peopleIn(seats);
  const isYou = (seat: number): boolean => seat === lone && !another && !seats[seat]?.name;
  const names = distinctNames(
    seats.map(({ name, level }, seat) => {
      const number = seat + 1;
      if (level) return presenter.botName?.(view, seat, t) ?? t('botSeat', { number });
      return name ?? t(isYou(seat) ? 'you' : 'personSeat', { number });
    }),
  );
  const page = viewer === 'spectator' ? seats.length : viewer;
  const still = matchMedia('(prefers-reduced-motion: reduce)').matches;

  const scene: Scene<Types> = {
    view,
    moves: review || !table.sitting ? [] : sitting.offeredMoves(),
    everyView: all?.seats,
    skin: table.skin,
    seats,
    names,
    language,
    t,
    who: (seat) => ({ name: names[seat], form: isYou(seat) ? 'you' : undefined }),
    play(move, warning) {
      // A second press can land before the first is drawn.
      if (sitting !== table.sitting || match.view(viewer).step !== view.step) return;
      if (warning) return table.show({ kind: 'confirm', warning, move });
      sitting.linesSeen = presenter.log(scene).length;
      table.play(sitting, move);
    },
    playAll([first, ...rest]) {
      if (first) scene.play(first);
      for (const move of rest) if (match.toMove === viewer) table.play(sitting, move);
    },
    draft: table.draft,
    setDraft: (draft) => table.update({ draft, reason: undefined }),
    explain: (reason) => table.update({ reason }),
    notes: sitting.notes[page],
    setNotes(notes) {
      sitting.notes[page] = notes;
      table.save();
      table.update();
    },
    redraw: () => table.update(),
    setting: (choice) => table.setting(choice),
    motion: still ? 0 : table.beat * MOTION_SHARE,
  };
  return scene;
}
