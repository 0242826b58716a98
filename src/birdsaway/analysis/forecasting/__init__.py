"""Look ahead in a battle under way: previews, forecasts, warnings and advice."""
