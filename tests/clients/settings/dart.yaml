generatorName: dart
modelNameMappings:
  Action: HandAction # Flutter has an Action of its own
typeMappings:
  double: num # JSON writes a whole amount as an integer
