version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - forbidigo
    - misspell # with no locale set, UK and US spellings both pass
    - revive
    - unconvert
    - unparam

  settings:
    revive:
      rules:
        - name: exported
        - name: package-comments

    # Imports point inward.
    depguard:
      rules:
        domain:
          files: ["${base-path}/domain/**", "!${base-path}/domain/testkit/**", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/bojanz/currency, github.com/go-json-experiment/json, github.com/google/uuid, github.com/lucasb-eyer/go-colorful, golang.org/x/net/idna, golang.org/x/text, onsale/domain]
        domain-is-pure:
          files: ["${base-path}/domain/**", "!${base-path}/domain/testkit/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: os, desc: the domain does no I/O }
            - { pkg: net, desc: the domain does no I/O }
            - { pkg: io/fs, desc: the domain does no I/O }
            - { pkg: math/rand, desc: chance reaches the domain as an argument }
            - { pkg: crypto/rand, desc: chance reaches the domain as an argument }
        commands:
          files: ["${base-path}/commands/**", "!${base-path}/commands/internal/storetest/**", "!$test"]
          list-mode: lax
          allow: [onsale/domain, onsale/commands]
          deny:
            - { pkg: onsale/, desc: commands build on the domain alone }
        readmodels:
          files: ["${base-path}/readmodels/**", "!$test"]
          list-mode: lax
          allow: [onsale/domain, onsale/readmodels]
          deny:
            - { pkg: onsale/, desc: read models build on the domain alone }
        projections:
          files: ["${base-path}/projections/**", "!$test"]
          list-mode: lax
          allow: [onsale/domain, onsale/readmodels, onsale/projections, onsale/commands/snapshot, onsale/commands/wait]
          deny:
            - { pkg: onsale/, desc: projections build on the domain and the read models alone }
        audit:
          files: ["${base-path}/projections/audit/**", "!$test"]
          list-mode: lax
          allow: [onsale/projections/audit]
          deny:
            - { pkg: onsale/domain/show, desc: the audit shares no code with what it checks }
            - { pkg: onsale/domain/line, desc: the audit shares no code with what it checks }
            - { pkg: onsale/projections, desc: the audit shares no code with what it checks }
            - { pkg: onsale/readmodels, desc: the audit shares no code with what it checks }
        web:
          files: ["${base-path}/adapters/web/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: onsale/adapters/postgres, desc: the routes reach the database through interfaces and the read models }
            - { pkg: onsale/adapters/payments, desc: the routes reach a payment processor through commands }
        telemetry:
          files: ["${base-path}/adapters/telemetry/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: onsale/adapters/web, desc: telemetry hears of requests through adapters/telemetry/exchange }
        cmd:
          files: ["!${base-path}/cmd/**", "!$test"]
          list-mode: lax
          deny:
            - { pkg: onsale/cmd, desc: "cmd wires the rest, which knows nothing of it" }

    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Now|Since|Until)$
          msg: the time reaches the domain as an argument
        - pattern: ^uuid\.New(String|Random|UUID|V6|V7)?$
          msg: new ids reach the domain as arguments

  exclusions:
    rules:
      # forbidigo has no file list of its own, so these two confine it to the domain's code.
      - linters: [forbidigo]
        path-except: ^domain/
      - linters: [forbidigo]
        path: _test\.go$|^domain/testkit/
      # These one-line methods stand in tables, under the interface that says what they mean.
      - linters: [revive]
        path: ^domain/
        text: '^exported: exported method \w+\.(EventType|Move|Voided) should have comment'

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [onsale]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
