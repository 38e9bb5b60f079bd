import { HARDEST } from '@deerstalker/core/deduction';

/** The values of the `level` attribute. */
export const LEVELS = Array.from({ length: HARDEST }, (_, index) => `${index + 1}`);
