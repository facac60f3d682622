"""The training worker and model converter that Tadka's services run."""
