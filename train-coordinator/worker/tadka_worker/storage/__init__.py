"""Experiments on storage. The slowed folder and the page cache need only Python 3.9 and the FUSE binding."""
