generatorName: go
typeMappings:
  number: float64 # the default, float32, turns 131072.01 into 131072.02
additionalProperties:
  packageName: pontoon
  disallowAdditionalPropertiesIfNotPresent: false # or a new field in an answer is an error
