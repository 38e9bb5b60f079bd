const snippet = document.querySelector('#snippet');
const status = document.querySelector('#copied');

const site = new URL('.', location.href).href;
// The link keeps editors from deleting an empty element, and stands in where scripts are stripped.
const lines = `<script src="${site}dist/clue-board.js"></script>
<clue-board><a href="${site}">Play Clue</a></clue-board>`;

async function copyLines(): Promise<string> {
  try {
    await navigator.clipboard.writeText(lines);
    return 'Copied.';
  } catch {
    // There is no clipboard on a plain http address, or without the reader's permission.
    if (snippet) getSelection()?.selectAllChildren(snippet);
    return 'The lines are selected: copy them from here.';
  }
}

snippet?.replaceChildren(lines);
document.querySelector('#copy')?.addEventListener('click', async () => {
  status?.replaceChildren(await copyLines());
});
