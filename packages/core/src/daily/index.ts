export { dateOfDay, dayNumber, daysInMonth, FIRST_DATE } from './calendar.js';
export { formatDay, readDay, weekdayOf, type DateFault } from './calendar.js';
export { dailyPuzzle, puzzleOfDay, type DailyPuzzle } from './daily-puzzle.js';
export { formatDayRecord, mergeDayRecords, parseDayRecord, type DayRecord } from './day-record.js';
export { storyWithoutMurder } from './schedule.js';
export { STORIES, STORIES_WITHOUT_MURDER, storyDeck, storyOf, type Story } from './story-decks.js';
export { canFinishYesterday, countsForStreak, isInTime, streaksOf } from './streak.js';
export type { DailyHistory, Today } from './streak.js';
