/** What a SCORM 1.2 LMS offers. Every value is text. */
interface Api {
  LMSInitialize(empty: ''): string;
  LMSFinish(empty: ''): string;
  LMSCommit(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
}

export interface Lms {
  read(name: string): string;
  /** Whether the LMS took every value. */
  write(values: Record<string, string>): boolean;
  finish(): void;
}

function apiAbove(start: Window | null): Api | undefined {
  for (let frame = start; frame; frame = frame === frame.parent ? null : frame.parent) {
    try {
      const { API } = frame as { API?: Api };
      if (API) return API;
    } catch {
      // A frame of another origin cannot be the LMS.
    }
  }
  return undefined;
}

/** HHHH:MM:SS. */
function timespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => `${Math.floor(part)}`.padStart(2, '0'))
    .join(':');
}

/** `undefined` where the page was not launched by an LMS. */
export function joinLms(): Lms | undefined {
  const api = apiAbove(window) ?? apiAbove(window.opener ?? window.top?.opener);
  const agreed = (answer: unknown): boolean => `${answer}` === 'true';
  if (!api || !agreed(api.LMSInitialize(''))) return undefined;
  // A teacher who looks back over the work must not change it.
  let closed = api.LMSGetValue('cmi.core.lesson_mode') === 'review';
  let finished = false;
  const write = (values: Record<string, string>): boolean => {
    if (closed) return !finished;
    // Always suspended, so that even a finished course opens again with its work.
    const session = {
      'cmi.core.exit': 'suspend',
      'cmi.core.session_time': timespan(performance.now()),
    };
    const taken = Object.entries({ ...values, ...session }).map((each) => api.LMSSetValue(...each));
    return [...taken, api.LMSCommit('')].every(agreed);
  };
  return {
    read: (name) => `${api.LMSGetValue(name) ?? ''}`,
    write,
    finish() {
      if (finished) return;
      write({});
      closed = finished = true;
      api.LMSFinish('');
    },
  };
}
