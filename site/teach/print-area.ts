/** What the page prints. It is laid out unseen on screen, so that a worksheet can be measured. */
export const printArea = Object.assign(document.createElement('div'), { id: 'tray' });

export function printOut(paper: Node): void {
  printArea.replaceChildren(paper);
  print();
}
