/** What Prometheus needs in order to watch this install. */
package dev.tadka.cli.monitoring;
