"""The built-in kinds of problem, one a file. Each signature is the schema of `given`."""
