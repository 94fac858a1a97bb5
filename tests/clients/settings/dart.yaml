generatorName: dart
modelNameMappings:
  Action: HandAction # Flutter has an Action of its own
