import { answerDigest } from '@deerstalker/core/classroom';
import { digestOf, formatProgress, parseProgress } from '@deerstalker/core/deduction';
import { RecordError } from '@deerstalker/core/engine';
import * as v from 'valibot';
import { keep, readKept } from '../classroom/kept.js';
import { puzzleView } from '../classroom/puzzle-view.js';
import { t as translateShared } from '../classroom/words.js';
import { pupilHeader, renderFrame } from './frame.js';
import { teamAttempt } from './team-attempt.js';
import { t } from './words.js';

const SAVE = v.object({ progress: v.string(), solution: v.array(v.string()) });

/** One member's clues, from a link. With no server, each member has a grid of their own. */
export function openTeamLink(fields: URLSearchParams): void {
  const share = fields.get('clues') ?? '';
  const [team, member, size, digest] = ['team', 'member', 'of', 'answer'].map((name) =>
    Number(fields.get(name)),
  );
  if (!team || !member || !size || !digest) throw new RecordError('cut-off', 'a field is missing');
  const key = `team/${digestOf(share)}`;
  const saved = readKept(key, SAVE);
  let attempt = teamAttempt(share, saved && parseProgress(saved.progress), saved?.solution);

  function save(): void {
    keep(key, {
      progress: formatProgress(attempt.progress),
      solution: attempt.puzzle.verdict.solution,
    });
  }

  function answer(cards: string[]): void {
    const progress = { ...attempt.progress, attempts: attempt.progress.attempts + 1 };
    if (answerDigest(share, cards) === digest) {
      const solution = Object.values(attempt.puzzle.caseFile.categories)
        .flat()
        .filter((id) => cards.includes(id));
      attempt = teamAttempt(share, { ...progress, ending: 'deduced' }, solution);
    } else [attempt.progress, attempt.panel] = [progress, { kind: 'refused', cards }];
    save();
    draw();
  }

  function draw(): void {
    const name = translateShared('team', { number: team as number });
    attempt.onAction = save;
    renderFrame(
      name,
      pupilHeader({
        name,
        note: t('memberOf', { member: member as number, size: size as number }),
      }),
      puzzleView({
        attempt,
        role: 'member',
        title: t('teamCase'),
        hasPictures: fields.has('pictures'),
        answer,
      }),
    );
  }

  draw();
}
