/** What a SCORM 1.2 LMS offers. Every value is text. */
interface Api {
  LMSInitialize(empty: ''): string;
  LMSFinish(empty: ''): string;
  LMSCommit(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
}

/** What the LMS says when it opens the package. */
export interface Launch {
  pupil: string;
  learner: string;
  mode: string;
  credit: string;
  status: string;
  score: string;
  /** The LMS's own pass mark, if it has one. */
  passMark: string;
  location: string;
  suspendData: string;
}

/** None of its calls throws. */
export interface Lms {
  /** Missing if the LMS failed to say. Writing would then replace work that was never read. */
  launch?: Launch;
  /** Whether the LMS says that it took every value. */
  commit(values: Record<string, string>): boolean;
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

function agrees(call: () => unknown): boolean {
  try {
    return `${call()}` === 'true';
  } catch {
    return false;
  }
}

function readLaunch(api: Api): Launch | undefined {
  function read(name: string): string | undefined {
    try {
      return `${api.LMSGetValue(`cmi.${name}`) ?? ''}`;
    } catch {
      return undefined;
    }
  }
  const [pupil, suspendData] = [read('core.student_id'), read('suspend_data')];
  if (pupil === undefined || suspendData === undefined) return undefined;
  return {
    pupil,
    suspendData,
    learner: read('core.student_name') ?? '',
    mode: read('core.lesson_mode') ?? '',
    credit: read('core.credit') ?? '',
    status: read('core.lesson_status') ?? '',
    score: read('core.score.raw') ?? '',
    passMark: read('student_data.mastery_score') ?? '',
    location: read('core.lesson_location') ?? '',
  };
}

/** `undefined` where the page was not launched by an LMS. */
export function joinLms(): Lms | undefined {
  const api = apiAbove(window) ?? apiAbove(window.opener ?? window.top?.opener);
  if (!api) return undefined;
  return {
    launch: agrees(() => api.LMSInitialize('')) ? readLaunch(api) : undefined,
    commit(values) {
      const all = { ...values, 'cmi.core.session_time': timespan(performance.now()) };
      // An LMS need not support interactions.
      const taken = Object.entries(all).map(
        ([name, value]) =>
          agrees(() => api.LMSSetValue(name, value)) || name.includes('.interactions.'),
      );
      return agrees(() => api.LMSCommit('')) && taken.every(Boolean);
    },
    finish: () => void agrees(() => api.LMSFinish('')),
  };
}
