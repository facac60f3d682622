/** The one-machine install: PostgreSQL and the six services as separate processes, under a supervisor. */
package dev.tadka.cli.install;
