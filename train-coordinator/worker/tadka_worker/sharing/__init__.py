"""A tuned model or a dataset as other programs take it, in a folder or on the Hub."""
