import {
  answerDigest,
  dealClues,
  makeTeamCase,
  TEAM_SIZES,
  teamSizes,
  type TeamCase,
} from '@deerstalker/core/classroom';
import { pupilLink } from '../classroom/links.js';
import { deckOf } from '../deck-choice.js';
import { FormError } from '../form-error.js';
import { lesson, lessonDeck, listedPupils, pupilsOfLesson, writtenPuzzle } from './lesson.js';
import { withDistinctNames } from './pupil-list.js';
import { t } from './words.js';

export interface Team extends TeamCase {
  number: number;
  members: { number: number; name?: string; share: string; link: string }[];
}

function* caseFor(number: number, size: number): Generator<void, TeamCase> {
  const asked = { seed: `${lesson.seed.trim()} team ${number}`, level: Number(lesson.level), size };
  if (lesson.source === 'made') return yield* makeTeamCase(deckOf(lessonDeck()), asked);
  const dealt = yield* dealClues(writtenPuzzle(), size);
  if (!dealt) throw new FormError(t('spareClues', { size }));
  return dealt;
}

/** The class in teams, in the order of its list. Yields often: run it with `inSlices`. */
export function* makeTeams(): Generator<void, Team[]> {
  const pupils = withDistinctNames(listedPupils());
  const sizes = teamSizes(pupilsOfLesson().length);
  if (!sizes.length) throw new FormError(t('tooFewForTeam', { least: TEAM_SIZES.least }));
  const teams: Team[] = [];
  for (const size of sizes) {
    const team = teams.length + 1;
    const dealt = yield* caseFor(team, size);
    const members = dealt.shares.map((share, index) => {
      const answer = answerDigest(share, dealt.puzzle.verdict.solution);
      const fields = {
        team,
        member: index + 1,
        of: size,
        answer,
        ...(lesson.pictures && { pictures: 1 }),
      };
      return {
        number: index + 1,
        name: pupils.shift()?.name,
        share,
        link: pupilLink({ ...fields, clues: share }),
      };
    });
    teams.push({ ...dealt, number: team, members });
  }
  return teams;
}
