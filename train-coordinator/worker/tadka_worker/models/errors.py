class ModelError(Exception):
    """A model or an adapter cannot be had or converted. The message is one line for the operator."""
