packages:
  - apps/*
  - packages/*
  - examples/catch
  - examples/lights-out

# Lets scripts set variables the same way on Windows.
shellEmulator: true
updateNotifier: false

# The hub's vite.config.ts gives React DOM 18 its own React.
peerDependencyRules:
  allowedVersions:
    react-dom@18>react: '19'

catalog:
  '@types/react': ^19.2.0
  '@types/react-dom': ^19.2.0
  fast-check: ^4.11.1
  # 19.3 adds 9 kB to each custom element, for features that they do not use. The Next.js example tests it.
  react: ~19.2.9
  react-dom: ~19.2.9
  vite: ^8.4.5
  vitest: ^4.1.12
  xstate: ^5.33.4
  zustand: ^5.1.0
