generatorName: swift6
typeMappings:
  double: Decimal # so that sums of money stay exact
