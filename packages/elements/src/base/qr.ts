import { html, type TemplateResult } from 'lit';
import { encode } from 'uqr';

/** The most that a QR code holds, at the lowest level of error correction. */
const MOST_BYTES = 2953;

/** `undefined` for an address too long for one. */
export function qrCode(address: string, label: string): TemplateResult | undefined {
  if (address.length > MOST_BYTES) return undefined;
  const { data, size } = encode(address, { border: 4, ecc: 'L' });
  const dots = data
    .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  return html`<svg
    class="qr"
    viewBox="0 0 ${size} ${size}"
    role="img"
    aria-label=${label}
    shape-rendering="crispEdges"
  >
    <rect width=${size} height=${size} fill="#fff" />
    <path d=${dots} />
  </svg>`;
}
