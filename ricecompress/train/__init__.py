"""One training loop for base training, fine-tuning and distillation."""
