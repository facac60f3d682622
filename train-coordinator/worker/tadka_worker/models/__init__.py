"""Fetches models, and derives the GGUF files that llama-server reads. Nothing here imports PyTorch."""
