packages:
  - packages/*

# Scripts, tests and stories import the two packages, and the tools in packages/tools, by name.
# Hoisting links them at the root without listing them in the published manifest, where plain npm
# could not read a `workspace:` range.
publicHoistPattern:
  - '*'

# Its binary comes in a registry package, so its install script has nothing to do.
ignoredBuiltDependencies:
  - esbuild
