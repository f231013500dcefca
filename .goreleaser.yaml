# `goreleaser release --snapshot --clean` writes the archives and checksums.txt to dist/.
version: 2
project_name: kafka-rca
before:
  hooks: ["bash -c '.ci/notices >THIRD-PARTY-NOTICES.txt'"]
builds:
  - main: ./cmd/kafka-rca
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"
archives:
  - formats: [tar.gz]
    format_overrides:
      - {goos: windows, formats: [zip]}
    # An air-gapped site has no other way to get the manual, and the libraries' licences require their notices.
    files: [README.md, docs/*, THIRD-PARTY-NOTICES.txt]
checksum:
  name_template: checksums.txt
  algorithm: sha256
release:
  disable: true
changelog:
  disable: true
