generatorName: typescript-fetch
additionalProperties:
  importFileExtension: .js # as Node's modules need
