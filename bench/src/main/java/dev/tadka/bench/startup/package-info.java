/** How long an install takes to start, and a client command to answer. */
package dev.tadka.bench.startup;
