# The compilers for `make clients`. Kotlin brings a JDK, which also runs the generator.
channels: [conda-forge]
dependencies: [dart-sdk=3.12, go-nocgo=1.26, kotlin=2.3]
