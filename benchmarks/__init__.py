"""Speed, as ratios within one run. `python -m benchmarks` measures them and fails if one misses its target."""
