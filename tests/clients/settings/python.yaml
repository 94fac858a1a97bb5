generatorName: python
additionalProperties:
  packageName: pontoon_client
