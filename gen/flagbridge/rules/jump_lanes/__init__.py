"""Roger Books's campaign of October 1999: linked systems, an NPV economy, flag officers and neutrals."""
