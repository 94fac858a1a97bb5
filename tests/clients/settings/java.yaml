generatorName: java
library: native # the JDK's own HTTP client, with Jackson
additionalProperties:
  openApiNullable: false # null means absent here, so this spares a library
typeMappings:
  double: java.math.BigDecimal # so that sums of money stay exact
