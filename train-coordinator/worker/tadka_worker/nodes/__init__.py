"""Getting one machine ready for its ranks. It runs before PyTorch is imported, and needs only the standard library."""
