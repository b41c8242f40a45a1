"""The networks in torch, for training. Inference runs their exports, and never imports this package."""
