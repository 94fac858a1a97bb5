extends: [recommended-strict]
telemetry: "off"
rules:
  info-license: "off" # the project states none
  operation-4xx-response: "off" # /health and the like refuse nothing
