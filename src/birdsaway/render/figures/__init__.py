"""Show figures: odds, forecasts, previews, simulations and design sheets."""
