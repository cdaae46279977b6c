"""`worldreplay probe` and `worldreplay memory`: planting, gating, reporting findings, and rolling memory back."""
