generatorName: kotlin
additionalProperties:
  serializationLibrary: gson
