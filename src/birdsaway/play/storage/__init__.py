"""Keep a battle in its file: records, transactions, links and upgrades."""
