version: "2"
run:
  tests: true
linters:
  default: standard
  enable: [errorlint, misspell, nilerr, unconvert, unparam, wastedassign]
  settings:
    misspell:
      ignore-rules: [analyses, rela]
  exclusions:
    presets: [std-error-handling]
    rules:
      - linters: [staticcheck] # deprecated for other programs, not for this one
        text: "SA1019: .*irlog's own plumbing"
formatters:
  enable: [gofmt]
