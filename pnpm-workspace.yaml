packages:
  - packages/*

# Tests, stories and benchmarks import the two packages by name. Hoisting links them at the root
# without a `workspace:` range in the published manifest, which plain npm cannot read.
publicHoistPattern:
  - '@deerstalker/*'

# Its binary comes in a registry package, so its install script has nothing to do.
ignoredBuiltDependencies:
  - esbuild
