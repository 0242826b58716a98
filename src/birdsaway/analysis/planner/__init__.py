"""The planner: a search, by simulation, for the smallest salvo that disables a target."""
