"""What the tests and the benchmarks share: real servers, real sockets and a real browser."""
