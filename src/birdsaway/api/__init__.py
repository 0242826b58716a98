"""The jobs that the package offers, typed. Each is exported from `birdsaway` itself."""
