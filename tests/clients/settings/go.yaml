generatorName: go
additionalProperties:
  packageName: pontoon
  disallowAdditionalPropertiesIfNotPresent: false # or a new field in an answer is an error
