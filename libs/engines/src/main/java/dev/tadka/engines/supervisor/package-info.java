/** The model server of each role: started or checked for a run, restarted after a crash, and freed. */
package dev.tadka.engines.supervisor;
