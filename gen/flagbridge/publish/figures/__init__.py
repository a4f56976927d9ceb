"""The chronicle's figures, arranged for reading: histories, charts, ledgers and spreadsheets."""
