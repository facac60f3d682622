"""Gets a machine from Bash and Python 3 to a running `tadka` command. Uses the standard library alone."""
