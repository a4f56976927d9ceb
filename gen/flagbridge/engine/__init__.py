"""What every game's rules share: the turn loop, the audit, ships, losses and the ledger."""
