packages:
  - packages/*

# Scripts, tests and stories import the two packages, and the tools in packages/tools, by name.
# Hoisting links them at the root without listing them in the published manifest, where plain npm
# could not read a `workspace:` range.
publicHoistPattern:
  - '*'

# Their binaries come in registry packages, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract
  - rs-module-lexer
