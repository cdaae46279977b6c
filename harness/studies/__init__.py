"""Whatever is made of runs: the certificate, probes, ablations, the doctor and estimates."""
