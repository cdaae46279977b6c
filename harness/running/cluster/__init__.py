"""Runs on a Dask cluster. No disk is shared: a scenario and a run's file go to a worker, and the file comes back."""
