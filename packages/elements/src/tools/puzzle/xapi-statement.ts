import { scoreOf } from '@deerstalker/core/deduction';
import type { Attempt } from './attempt.js';

const ADL = 'http://adlnet.gov/expapi';
const OURS = 'urn:deerstalker';

/** An xAPI 1.0.3 statement of one answer, right or wrong, or with no `cards` of giving up. */
export function statementOf(
  { puzzle, progress }: Attempt,
  about: { title: string; language: string; learner?: string; cards?: readonly string[] },
): object {
  const { title, language, learner, cards } = about;
  const { ending, hints, checks, attempts } = progress;
  const { level, solution } = puzzle.verdict;
  const verb = ending ? 'completed' : 'answered';
  const raw = scoreOf(progress);
  const homePage = /^https?:/.test(location.href) ? new URL(location.href).origin : OURS;
  const details = Object.entries({ level, hints, checks, attempts, deduced: ending === 'deduced' });
  return {
    actor: {
      objectType: 'Agent',
      ...(learner && { name: learner }),
      account: { homePage, name: learner ?? 'anonymous' },
    },
    verb: { id: `${ADL}/verbs/${verb}`, display: { 'en-US': verb } },
    object: {
      objectType: 'Activity',
      id: `${OURS}:puzzle:${puzzle.code}`,
      definition: {
        name: { [language]: title },
        type: `${ADL}/activities/cmi.interaction`,
        interactionType: 'choice',
        // It is left out until the end, as any script of the page may listen.
        ...(ending && { correctResponsesPattern: [solution.join('[,]')] }),
      },
    },
    result: {
      success: !!ending && ending !== 'shown',
      completion: !!ending,
      ...(ending && { score: { scaled: raw / 100, raw, min: 0, max: 100 } }),
      ...(cards && { response: cards.join('[,]') }),
      extensions: Object.fromEntries(details.map(([name, value]) => [`${OURS}:${name}`, value])),
    },
    timestamp: new Date().toISOString(),
  };
}
