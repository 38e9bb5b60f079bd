// Loaded into a server with `--import`. It answers each line of standard input with what the
// process has used. It is JavaScript, so that the server runs with no TypeScript loader.
process.stdin.on('data', () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const usage = { cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakBytes: maxRSS * 1024 };
  console.log(JSON.stringify({ usage }));
});
// A bench that is killed leaves no server behind.
process.stdin.on('end', () => process.exit(1));
