/** Making a corpus from files on this machine. */
package dev.tadka.cli.ingest;
