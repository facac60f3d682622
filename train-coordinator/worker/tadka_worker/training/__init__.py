"""One rank of a training run. The coordinator starts it under torchrun, and the two talk through files."""
