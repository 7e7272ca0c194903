"""What the benchmarks share: servers, rows, load, figures and the bare INSERT."""
