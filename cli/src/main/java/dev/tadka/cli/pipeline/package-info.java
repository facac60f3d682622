/** Running a pipeline file, showing its scorecard, and the demo that does both from nothing. */
package dev.tadka.cli.pipeline;
