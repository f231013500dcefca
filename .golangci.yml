version: "2"
linters:
  default: standard
  enable: [copyloopvar, errorlint, misspell, nilerr, revive, unconvert, unparam, usetesting]
  settings:
    misspell:
      # Kafka's own messages and the JVM's are quoted as they are spelt.
      mode: restricted
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
