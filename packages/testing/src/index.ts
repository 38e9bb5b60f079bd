export { checksFor } from './checks-for.js';
export type { Check, CheckOptions } from './options.js';
