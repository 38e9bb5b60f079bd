export { NOTES, type Notebook, type NotebookState } from './notebook.js';
export { countFault } from './findings.js';
export { markIcon } from './grid.js';
export { envelopeHeading, litClues, marksOf, renderNotebook, type Marks } from './render.js';
export { notebookStyles } from './styles.js';
export { notebookWords, type NotebookKey } from './words.js';
export { hasNews } from './panels.js';
