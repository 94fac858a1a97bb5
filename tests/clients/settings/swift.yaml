generatorName: swift6
typeMappings:
  number: Decimal # so that sums of money stay exact
