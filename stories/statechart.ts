import { html, svg, type TemplateResult } from 'lit';
import type { AnyStateMachine, AnyStateNode } from 'xstate';

const WIDTH = 290;
const TITLE = 30;
const ROW = 20;
const GAP = 16;
const LANE = 11;

interface Row {
  label: string;
  target?: AnyStateNode;
}

function descendants(node: AnyStateNode): AnyStateNode[] {
  return Object.values(node.states).flatMap((child) => [child, ...descendants(child)]);
}

function rowsOf(node: AnyStateNode): Row[] {
  return [...node.transitions.values(), node.always ?? []].flatMap((branches) =>
    branches.map(({ eventType, guard, target }) => {
      const condition = guard ? `[${guard}]` : branches.length > 1 ? '[else]' : '';
      return { label: `${eventType || 'always'} ${condition}`, target: target?.[0] };
    }),
  );
}

/** Each state is a box that lists its transitions; each target has one lane of arrows beside them. */
export function drawStatechart(machine: AnyStateMachine, phase: string): TemplateResult {
  let bottom = 2;
  const boxes = [machine.root, ...descendants(machine.root)]
    .map((node) => ({ node, rows: rowsOf(node) }))
    .filter(({ node, rows }) => node.parent || rows.length)
    .map(({ node, rows }) => {
      const [top, height] = [bottom, TITLE + rows.length * ROW + (rows.length ? 4 : 0)];
      bottom += height + GAP;
      return { node, rows, top, height, name: node.path.join('.') || 'in any phase' };
    });

  const arrow = (y: number, target: AnyStateNode | undefined): unknown => {
    const lane = boxes.findIndex(({ node }) => node === target);
    const box = boxes[lane];
    if (!box) return svg`<text x=${WIDTH - 8} y=${y + 4} text-anchor="end">stays</text>`;
    const [x, end] = [WIDTH + 20 + lane * LANE, box.top + TITLE / 2];
    return svg`<circle cx=${WIDTH} cy=${y} r="3" />
      <path d="M${WIDTH} ${y}H${x}V${end}H${WIDTH + 2}m7-4-7 4 7 4" fill="none" stroke="hsl(${lane * 47} 60% 32%)" stroke-width="1.5" />`;
  };

  const width = WIDTH + 30 + boxes.length * LANE;
  return html`<svg
    role="img"
    aria-label="The statechart of ${machine.id}, now in ${phase}"
    viewBox="0 0 ${width} ${bottom}"
    width=${width}
    font-family="system-ui"
    font-size="13"
    fill="#2b2118"
    style="background: #f6eedd; max-width: 100%; padding: 8px"
  >
    ${boxes.map(({ node, rows, top, height, name }) => {
      const lit = `${phase}.`.startsWith(`${name}.`);
      return svg`<g data-state=${name} data-lit=${lit}>
        <rect x="2" y=${top} width=${WIDTH - 2} height=${height} rx=${node.type === 'final' ? 15 : 5}
          fill=${lit ? '#ffe27a' : '#fffaf0'} stroke="#7a1f24" stroke-width=${lit || node.type === 'final' ? 3 : 1} />
        <text x="12" y=${top + 20} font-weight="700">${name}${node.type === 'final' ? ' (final)' : ''}</text>
        ${rows.map(({ label, target }, index) => {
          const y = top + TITLE + index * ROW + 8;
          return svg`<text x="20" y=${y + 4}>${label}</text>${arrow(y, target)}`;
        })}
      </g>`;
    })}
  </svg>`;
}
