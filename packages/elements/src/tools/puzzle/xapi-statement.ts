import { scoreOf } from '@deerstalker/core/deduction';
import type { Attempt } from './attempt.js';

const ADL = 'http://adlnet.gov/expapi';
const OURS = 'urn:deerstalker';

/** An account's home page must be a web address, which a page opened from a file does not have. */
const NO_HOME_PAGE = 'https://deerstalker.invalid';

/** The fields of an xAPI statement that a puzzle writes. */
export interface Statement {
  id: string;
  actor: { objectType: 'Agent'; name?: string; account: { homePage: string; name: string } };
  verb: { id: string; display: Record<string, string> };
  object: {
    objectType: 'Activity';
    id: string;
    definition: {
      name: Record<string, string>;
      type: string;
      interactionType: 'choice';
      correctResponsesPattern?: string[];
    };
  };
  result: {
    success: boolean;
    completion: boolean;
    score?: { scaled: number; raw: number; min: number; max: number };
    response?: string;
    extensions: Record<string, unknown>;
  };
  timestamp: string;
}

/** Of version 4. A page on plain http has no `crypto.randomUUID`. */
function drawUuid(): string {
  const digits = crypto.getRandomValues(new Uint8Array(36));
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (kind, at: number) =>
    (kind === 'x' ? (digits[at] as number) % 16 : 8 + ((digits[at] as number) % 4)).toString(16),
  );
}

/** An xAPI 1.0.3 statement of one answer, right or wrong, or with no `cards` of giving up. */
export function statementOf(
  { puzzle, progress }: Attempt,
  about: { title: string; language: string; learner?: string; cards?: readonly string[] },
): Statement {
  const { title, language, learner, cards } = about;
  const { ending, hints, checks, attempts } = progress;
  const { level, solution } = puzzle.verdict;
  const verb = ending ? 'completed' : 'answered';
  const raw = scoreOf(progress);
  const homePage = /^https?:/.test(location.href) ? new URL(location.href).origin : NO_HOME_PAGE;
  const [deduced, skills] = [ending === 'deduced', progress.tally?.skills ?? {}];
  const details = Object.entries({ level, hints, checks, attempts, deduced, skills });
  return {
    id: drawUuid(),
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
