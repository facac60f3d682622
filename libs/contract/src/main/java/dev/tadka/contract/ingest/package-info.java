/** The requests, results and calls of the ingest service. */
package dev.tadka.contract.ingest;
