export { NOTES, type Notebook, type NotebookState } from './notebook.js';
export { countFault } from './findings.js';
export { litClues, renderNotebook } from './render.js';
export { notebookStyles } from './styles.js';
export { notebookWords, type NotebookKey } from './words.js';
export { hasNews } from './panels.js';
