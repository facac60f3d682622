/** Workloads whose limit is known by construction, and how often the diagnosis names it. */
package dev.tadka.bench.diagnosis;
