generatorName: kotlin
additionalProperties:
  serializationLibrary: gson
typeMappings:
  double: java.math.BigDecimal # so that sums of money stay exact
