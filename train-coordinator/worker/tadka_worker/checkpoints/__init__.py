"""Writing, restoring and exporting DCP checkpoints. Committing and deleting them is the coordinator's work."""
