"""Writing, committing, retiring, restoring and exporting DCP checkpoints."""
