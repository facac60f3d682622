"""Safe writes, and experiments on storage. All but the pieces need only Python 3.9 and the FUSE binding."""
