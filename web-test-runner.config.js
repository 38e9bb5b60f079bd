// The runner reads only JavaScript, so tsx is loaded before the real config.
import 'tsx';

export default (await import('./scripts/runner/chromium.js')).chromiumConfig;
