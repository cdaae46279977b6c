"""HippoRAG 2, A-Mem, MemoryOS and SimpleMem, each behind the protocol of `--memory http:URL`."""
