import { randomBytes } from 'node:crypto';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type {
  ClassWork,
  PupilRequest,
  TeacherRequest,
} from '../../packages/core/src/classroom/index.js';
import { CATEGORIES } from '../../packages/core/src/games/clue/index.js';
import { PROTOCOL } from '../../packages/core/src/online/index.js';

/** In milliseconds. */
const RETRY = 300;

/** Lighter than `fetch`, so that a thousand clients in one process do not outweigh the server. */
const agent = new Agent({ keepAlive: true, timeout: 4000 });

export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly reason: string,
    message: string,
  ) {
    super(message);
  }
}

export function postClass<Answer>(url: string, path: string, body: object): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const asking = request(`${url}/classes${path}`, { method: 'POST', agent }, (response) => {
      const { statusCode = 0 } = response;
      text(response)
        .then((json) => {
          const answer = JSON.parse(json);
          if (statusCode >= 400) throw new Refusal(statusCode, answer.reason, answer.message);
          resolve(answer);
        })
        .catch(reject);
    });
    asking.on('error', reject).end(JSON.stringify({ protocol: PROTOCOL, ...body }));
  });
}

/** Asks again while the server is down, as a page does. */
export async function persistently<Answer>(
  ask: () => Promise<Answer>,
  isWanted: () => boolean,
): Promise<Answer> {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if ((error instanceof Refusal && error.status < 500) || !isWanted()) throw error;
      await sleep(RETRY * (1 + Math.random()));
    }
  }
}

export interface Member<Request> {
  code: string;
  token: string;
  ask<Answer>(request: Request): Promise<Answer>;
}

export async function makeClass(
  url: string,
  plan: ClassWork['plan'],
): Promise<Member<TeacherRequest>> {
  const made = await postClass<{ code: string; token: string }>(url, '', {
    deck: CATEGORIES,
    plan,
    hasPictures: false,
  });
  return { ...made, ask: (asked) => postClass(url, '/teacher', { ...made, request: asked }) };
}

export async function joinClass(
  url: string,
  typed: string,
  name?: string,
): Promise<Member<PupilRequest> & { id: number }> {
  const token = randomBytes(16).toString('hex');
  const { code, id } = await postClass<{ code: string; id: number }>(url, '/join', {
    code: typed,
    token,
    name,
  });
  return {
    code,
    token,
    id,
    ask: (asked) => postClass(url, '/pupil', { code, token, request: asked }),
  };
}
