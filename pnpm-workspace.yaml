packages:
  - packages/*
  - docs/playground

# npm fills node_modules first when the repository is installed from a git URL.
confirmModulesPurge: false
pmOnFail: ignore
onlyBuiltDependencies:
  - esbuild
