# Redocly's recommended rules, with each warning as an error. `make test` lints a running node's /openapi.json.
extends: [recommended-strict]
telemetry: "off"
rules:
  info-license: "off" # the project states no licence
